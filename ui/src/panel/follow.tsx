import { type Follow, listApi } from "../api/lists";
import { info } from "../api/server";
import { useLoad } from "../parts/use-load";
import { attempt } from "../state/notice";
import { refresh } from "../state/store";

export function follow(kind: Follow["kind"], what: string): Promise<boolean> {
  return attempt(() => listApi.follow({ kind, what }).then(() => refresh()));
}

export function unfollow({ id }: Follow): Promise<boolean> {
  return attempt(() => listApi.unfollow(id).then(() => refresh()));
}

/** `what` is an entity's id or a list's name. */
export function FollowButton({ kind, what }: { kind: "entity" | "list"; what: string }) {
  const { data } = useLoad(listApi.follows, []);
  if (!info.follows) return null;
  const followed = data?.items.find((f) => f.kind === kind && (f.entity ?? f.name) === what);
  return (
    <button
      type="button"
      title="Its news is then on the News page"
      disabled={!data}
      onClick={() => (followed ? unfollow(followed) : follow(kind, what))}
    >
      {followed ? "Unfollow" : "Follow"}
    </button>
  );
}
