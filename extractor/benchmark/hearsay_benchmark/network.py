"""Builds the encoder for ONNX Runtime from Hearsay's weights.

It uses the fused operators that ONNX Runtime's own transformer optimiser and dynamic quantiser give a BERT.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

FUSED = "com.microsoft"
HEAD_SIZE = 32
EPSILON = 1e-12


class Network:
    """The encoder on one thread: in int8, or with the same weights in floats to measure errors against."""

    def __init__(self, weights: Path, *, int8: bool) -> None:
        self._tensors = {name.removeprefix("encoder."): tensor for name, tensor in load_file(weights).items()}
        self._int8 = int8
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self.width = len(self._tensors["norm.weight"])

        state, layer = self._embed(), 0
        while f"layers.{layer}.qkv.weight" in self._tensors:
            state = self._layer(f"layers.{layer}", state)
            layer += 1
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"]) for name in ("ids", "shapes", "at")]
        output = helper.make_tensor_value_info(state, TensorProto.FLOAT, [1, "n", self.width])
        graph = helper.make_graph(self._nodes, "encoder", inputs, [output], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=8)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])

    def encode(self, ids: list[int], shapes: list[int]) -> NDArray[np.float32]:
        inputs = {"ids": np.array([ids]), "shapes": np.array([shapes]), "at": np.arange(len(ids))[None]}
        return np.asarray(self._session.run(None, inputs)[0][0], np.float32)

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _tensor(self, name: str) -> str:
        return self._constant(self._tensors[name])

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def _matrix(self, name: str) -> str:
        weight = self._tensors[f"{name}.weight"].T
        return self._constant(weight if self._int8 else weight * self._tensors[f"{name}.scale"])

    def _embed(self) -> str:
        words = self._node("Cast", self._node("Gather", self._tensor("words.weight"), "ids"), to=TensorProto.FLOAT)
        scales = self._node("Gather", self._constant(self._tensors["words.scale"][:, None]), "ids")
        shapes = self._node("Gather", self._tensor("shapes.weight"), "shapes")
        positions = self._node("Gather", self._tensor("positions.weight"), "at")
        return self._add_norm("norm", self._node("Add", self._node("Mul", words, scales), shapes), positions)

    def _layer(self, name: str, state: str) -> str:
        attended = self._linear(f"{name}.attended", self._attention(f"{name}.qkv", state))
        state = self._add_norm(f"{name}.attention_norm", state, attended)
        inner = self._node("Gelu", self._linear(f"{name}.expand", state), domain=FUSED)
        return self._add_norm(f"{name}.output_norm", state, self._linear(f"{name}.contract", inner))

    def _add_norm(self, name: str, state: str, delta: str) -> str:
        weight, bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
        return self._node("SkipLayerNormalization", state, delta, weight, bias, domain=FUSED, epsilon=EPSILON)

    def _linear(self, name: str, x: str) -> str:
        weight, bias = self._matrix(name), self._tensor(f"{name}.bias")
        if not self._int8:
            return self._node("Add", self._node("MatMul", x, weight), bias)
        return self._node("DynamicQuantizeMatMul", x, weight, self._tensor(f"{name}.scale"), "", bias, domain=FUSED)

    def _attention(self, name: str, x: str) -> str:
        weight, bias, heads = self._matrix(name), self._tensor(f"{name}.bias"), self.width // HEAD_SIZE
        if not self._int8:
            return self._node("Attention", x, weight, bias, domain=FUSED, num_heads=heads)
        rounded, step, zero = (f"{name}.{part}" for part in ("rounded", "step", "zero"))
        self._nodes.append(helper.make_node("DynamicQuantizeLinear", [x], [rounded, step, zero]))
        scale = self._tensor(f"{name}.scale")
        return self._node("QAttention", rounded, weight, bias, step, scale, "", zero, domain=FUSED, num_heads=heads)
