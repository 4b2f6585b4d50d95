import {
  type Box,
  clamp,
  distance,
  distanceToSegment,
  footprint,
  overlaps,
  segmentHitsBox,
  segmentsCross,
} from "./geometry";
import { type Body, item, type Problem } from "./model";
import { seededRandom } from "./random";

/** What each fault costs. A line through a mark reads as a link that is not there. */
const cost = {
  overlap: 25,
  throughMark: 5,
  throughLabel: 1.6,
  crossing: 1.1,
  stretch: 1,
  crowding: 1.5,
  sliver: 2,
  cramped: 9,
};

/** How much worse a move may make things at first. */
const tolerance = 3;

/** Tests of a line against a line or a body that one layout may spend. */
const effort = 24e6;

const triesAtOnce = 5;

interface Line {
  a: Piece;
  b: Piece;
  pull: number;
  /** The length that its words need, clear of its ends' labels. */
  least: number;
}

/** A body while it is being moved. */
class Piece {
  x = Number.NaN;
  y = Number.NaN;
  readonly radius: number;
  readonly room: Box = { left: Number.NaN, top: Number.NaN, right: Number.NaN, bottom: Number.NaN };
  readonly lines: Line[] = [];
  private readonly reach: Box;

  constructor(readonly body: Body) {
    this.radius = body.radius;
    this.reach = footprint({ ...body, x: 0, y: 0 });
    this.moveTo(body.x, body.y);
  }

  moveTo(x: number, y: number, bounds?: Box): void {
    const { reach, room } = this;
    this.x = bounds ? clamp(x, bounds.left - reach.left, bounds.right - reach.right) : x;
    this.y = bounds ? clamp(y, bounds.top - reach.top, bounds.bottom - reach.bottom) : y;
    room.left = this.x + reach.left;
    room.right = this.x + reach.right;
    room.top = this.y + reach.top;
    room.bottom = this.y + reach.bottom;
  }
}

/**
 * Tidies a rough layout as a person would: it tries small moves, and keeps those that uncross
 * lines and clear them from marks and labels. Bodies stay inside `bounds`.
 */
export function anneal({ bodies, ties }: Problem, spacing: number, bounds: Box): void {
  const pieces = bodies.map((body) => new Piece(body));
  const lines = ties.map(({ source, target, pull, length = 0 }): Line => {
    const [a, b] = [item(pieces, source), item(pieces, target)];
    const line = { a, b, pull, least: length + 24 };
    line.a.lines.push(line);
    line.b.lines.push(line);
    return line;
  });
  const free = pieces.filter(({ body }) => !body.fixed);
  for (const piece of free) piece.moveTo(piece.x, piece.y, bounds);

  const perMove = (pieces.length + lines.length) * (1 + (2 * lines.length) / pieces.length);
  const rounds = clamp(effort / perMove / free.length / triesAtOnce, 6, 200);
  const random = seededRandom();
  for (let round = 0; round < rounds; round++) {
    const heat = (1 - round / rounds) ** 2;
    for (const piece of free) {
      let present = faults(piece, pieces, lines, spacing, Infinity);
      for (let attempt = 0; attempt < triesAtOnce; attempt++) {
        const { x, y } = piece;
        const limit = present - tolerance * heat * Math.log(1 - random());
        const reach = spacing * (attempt === 0 ? 4 : 0.2 + heat);
        piece.moveTo(x + (random() * 2 - 1) * reach, y + (random() * 2 - 1) * reach, bounds);
        const tried = faults(piece, pieces, lines, spacing, limit);
        if (tried <= limit) present = tried;
        else piece.moveTo(x, y);
      }
    }
  }
  for (const { body, x, y } of free) Object.assign(body, { x, y });
}

/** The cost of a piece's place. It stops counting once past `limit`. */
function faults(piece: Piece, pieces: Piece[], lines: Line[], spacing: number, limit: number) {
  const square = spacing * spacing;
  // The larger a mark, the more it is drawn to the middle.
  let total =
    (0.07 * (piece.radius / 5) ** 3 * (0.6 * piece.x * piece.x + piece.y * piece.y)) / square;
  for (const other of pieces) {
    if (other === piece) continue;
    if (overlaps(piece.room, other.room)) total += cost.overlap;
    const dx = piece.x - other.x;
    const dy = piece.y - other.y;
    total += cost.crowding * Math.max(0, square / (0.7 * dx * dx + dy * dy + 200) - 0.25);
  }
  for (const line of piece.lines) {
    const far = line.a === piece ? line.b : line.a;
    const length = distance(piece, far);
    const slack = length / spacing - 1.2;
    const open = length * (1 - shareWithin(piece, far) - shareWithin(far, piece));
    total += cost.cramped * Math.max(0, 1 - open / line.least);
    total += cost.stretch * line.pull * slack * slack;
    for (const other of far.lines) if (other !== line) total += sliver(far, line, other);
    for (const other of piece.lines) if (other !== line) total += sliver(piece, line, other) / 2;
  }
  if (total > limit) return total;
  for (const line of lines) total += obstruction(line, piece);
  for (const line of piece.lines) {
    if (total > limit) break;
    for (const other of pieces) total += obstruction(line, other);
    for (const other of lines) {
      if (segmentsCross(line.a, line.b, other.a, other.b))
        total += cost.crossing * (line.pull + other.pull);
    }
  }
  return total;
}

/** How much of the line from one piece to another lies in the room of the first. */
function shareWithin({ x, y, room }: Piece, far: Piece): number {
  const across = ((far.x > x ? room.right : room.left) - x) / (far.x - x);
  const down = ((far.y > y ? room.bottom : room.top) - y) / (far.y - y);
  return Math.min(1, Math.abs(across), Math.abs(down));
}

function obstruction({ a, b }: Line, piece: Piece): number {
  if (piece === a || piece === b || !segmentHitsBox(a, b, piece.room)) return 0;
  return distanceToSegment(piece, a, b) < piece.radius + 7 ? cost.throughMark : cost.throughLabel;
}

/** Two lines that leave a mark under about 12 degrees apart run together. */
function sliver(at: Piece, one: Line, other: Line): number {
  const p = one.a === at ? one.b : one.a;
  const q = other.a === at ? other.b : other.a;
  const along = (p.x - at.x) * (q.x - at.x) + (p.y - at.y) * (q.y - at.y);
  const across = Math.abs((p.x - at.x) * (q.y - at.y) - (p.y - at.y) * (q.x - at.x));
  return along > 0 ? cost.sliver * Math.max(0, 1 - across / along / 0.2) : 0;
}
