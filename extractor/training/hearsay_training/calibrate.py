"""Makes a claim's probability mean what it says, on passages that taught no claims."""

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from .inference import Pass
from .network import Network
from .targets import pair_targets
from .train import HAS_BFLOAT16
from .vocabulary import FINDINGS
from .window import Window

LOWEST_LOGIT = -3.0  # only what might be shown needs to be right
SHRINKAGE = 3.0  # a rare predicate's shift stays near the common one


def calibrate(network: Network, windows: list[Window]) -> tuple[float, float]:
    """Fits a slope, and a shift for each predicate, and folds them into the last layer. Returns the slope and mean shift."""
    logits, right, predicates = [], [], []
    for window in (w for w in windows if w.pairs()):
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            found = Pass(network, window).relate()
        targets = pair_targets(window)
        shown = (found > LOWEST_LOGIT) & ~targets.unknown
        logits.append(found[shown])
        right.append(((targets.want > 0) | (targets.weight == 0))[shown].float())  # an optional claim is not wrong
        predicates.append(shown.nonzero()[:, 1])
    slope, shift, own = (
        torch.full((size,), start, requires_grad=True) for size, start in [(1, 1.0), (1, 0.0), (len(FINDINGS), 0.0)]
    )
    search = torch.optim.Adam([slope, shift, own], lr=0.03)
    for _ in range(500):
        search.zero_grad()
        fitted = slope * torch.cat(logits) + shift + own[torch.cat(predicates)]
        loss = binary_cross_entropy_with_logits(fitted, torch.cat(right), reduction="sum") + SHRINKAGE * own.square().sum()
        torch.autograd.backward(loss)
        search.step()
    with torch.no_grad():
        network.pair.predicates.weight.mul_(slope)
        network.pair.predicates.bias.mul_(slope).add_(shift + own)
    return slope.item(), shift.item()
