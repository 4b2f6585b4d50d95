import { useEffect, useState } from "preact/hooks";
import { api } from "../api/routes";
import { info } from "../api/server";
import { attempt, notify } from "../state/notice";
import { type Input, read } from "./upload";

/** Takes files and folders that are dropped anywhere on the page. `sift` leaves the articles. */
export function DropZone({ sift }: { sift: (inputs: Input[]) => Promise<Input[]> }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (
      type: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent, data: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event, event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    onFiles("dragover", () => setOver(true));
    onFiles("dragleave", (event) => setOver(event.relatedTarget !== null));
    onFiles("drop", (_, data) => {
      setOver(false);
      if (!info.readOnly)
        attempt(async () => {
          const inputs = await dropped(data);
          if (inputs.length === 0) notify("There is nothing to read in that folder.");
          read(await sift(inputs));
        });
    });
    return () => listening.abort();
  }, []);
  if (!over) return null;
  return (
    <p class="drop-zone">
      {info.readOnly ? "This store is read-only" : "Drop to read these articles or lists"}
    </p>
  );
}

async function dropped({ items }: DataTransfer): Promise<Input[]> {
  const inputs = [...items].map((item): Input[] | Promise<Input[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry);
    return file ? [{ name: file.name, file }] : [];
  });
  const found = (await Promise.all(inputs)).flat();
  return wanted(
    found,
    found.map(({ name }) => name).filter((name) => !name.includes("/")),
  );
}

/** Leaves out what the server would pass over in a folder, such as a saved page's adverts. */
async function wanted(inputs: Input[], chosen: string[]): Promise<Input[]> {
  const names = new Set([...(await api.wanted(inputs.map(({ name }) => name))).names, ...chosen]);
  return inputs.filter(({ name }) => names.has(name));
}

async function walk(entry: FileSystemEntry): Promise<Input[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((take, fail) =>
      (entry as FileSystemFileEntry).file(take, fail),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inputs: Input[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((take, fail) =>
      reader.readEntries(take, fail),
    );
    if (batch.length === 0) return inputs;
    inputs.push(...(await Promise.all(batch.map(walk))).flat());
  }
}
