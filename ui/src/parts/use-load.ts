import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../state/notice";
import { revision } from "../state/store";
import { useKept } from "./use-kept";

export interface Load<T> {
  /** The latest answer. It stays while a newer one is on its way. */
  data?: T;
  error?: string;
  retry(): void;
}

/** Loads something, and again whenever `inputs` (compared by value) or the store change. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [result, setResult] = useState<{ data?: T; error?: string }>({});
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([inputs, revision.value, tries]);
  useEffect(() => {
    let current = true;
    load().then(
      (data) => current && setResult({ data }),
      (error) => current && setResult({ error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return { ...result, retry: () => setTries(tries + 1) };
}

export interface Pages<T> extends Load<T[]> {
  /** Set while there is another page. */
  more?: () => void;
}

/** Loads a paged list. After a change it loads as many pages as were showing. */
export function usePages<T extends { next?: string }>(
  load: (cursor: string | undefined) => Promise<T>,
  inputs: unknown[],
): Pages<T> {
  const [wanted, setWanted] = useKept("pages", 1);
  const result = useLoad(async () => {
    const pages = [await load(undefined)];
    while (pages.length < wanted && pages.at(-1)?.next) pages.push(await load(pages.at(-1)?.next));
    return pages;
  }, [inputs, wanted]);
  return { ...result, more: result.data?.at(-1)?.next ? () => setWanted(wanted + 1) : undefined };
}
