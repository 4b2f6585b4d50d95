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
import { type Body, item, type Point, type Problem } from "./model";
import { seededRandom } from "./random";

/** What each fault costs. A line through a mark reads as a link that is not there. */
const cost = { overlap: 60, throughMark: 9, throughLabel: 1.1, crossing: 0.55, stretch: 0.8 };

/** Tests of a line against a line or a body that one layout may spend. */
const effort = 14e6;

interface Piece extends Body {
  room: Box;
  words: Box;
  lines: Line[];
}

interface Line {
  a: Piece;
  b: Piece;
  pull: number;
}

/**
 * Tidies a rough layout as a person would: it tries small moves, and keeps those that uncross
 * lines and clear them from marks and labels. Bodies stay inside `bounds`.
 */
export function anneal({ bodies, ties }: Problem, spacing: number, bounds: Box): void {
  const pieces = bodies.map((body): Piece => ({ ...body, ...boxes(body), lines: [] }));
  const lines = ties.map(({ source, target, pull }): Line => {
    const line = { a: item(pieces, source), b: item(pieces, target), pull };
    line.a.lines.push(line);
    line.b.lines.push(line);
    return line;
  });
  const free = pieces.filter((piece) => !piece.fixed);
  for (const piece of free) move(piece, piece, bounds);

  const perMove = (pieces.length + lines.length) * (1 + (2 * lines.length) / pieces.length);
  const rounds = clamp(effort / perMove / free.length, 20, 400);
  const random = seededRandom();
  for (let round = 0; round < rounds; round++) {
    const heat = (1 - round / rounds) ** 2;
    for (const piece of free) {
      const from = { x: piece.x, y: piece.y };
      const limit = faults(piece, pieces, lines, spacing) - 1.2 * heat * Math.log(1 - random());
      const reach = spacing * (random() < 0.2 ? 3 : 0.15 + heat);
      const to = { x: from.x + (random() * 2 - 1) * reach, y: from.y + (random() * 2 - 1) * reach };
      move(piece, to, bounds);
      if (faults(piece, pieces, lines, spacing, limit) > limit) move(piece, from, bounds);
    }
  }
  pieces.forEach(({ x, y }, i) => {
    Object.assign(item(bodies, i), { x, y });
  });
}

function boxes(body: Body): { room: Box; words: Box } {
  const room = footprint(body);
  const top = body.y + body.radius + 4;
  return { room, words: { left: room.left, right: room.right, top, bottom: room.bottom - 4 } };
}

function move(piece: Piece, to: Point, bounds: Box): void {
  const { room, x, y } = piece;
  piece.x = clamp(to.x, bounds.left + x - room.left, bounds.right + x - room.right);
  piece.y = clamp(to.y, bounds.top + y - room.top, bounds.bottom + y - room.bottom);
  const moved = boxes(piece);
  piece.room = moved.room;
  piece.words = moved.words;
}

/** The cost of a piece's place. It stops counting once past `limit`. */
function faults(piece: Piece, pieces: Piece[], lines: Line[], spacing: number, limit = Infinity) {
  let total = (0.03 * (piece.x ** 2 + piece.y ** 2)) / spacing ** 2;
  for (const other of pieces) {
    if (other === piece) continue;
    if (overlaps(piece.room, other.room)) total += cost.overlap;
    const apart = (piece.x - other.x) ** 2 * 0.7 + (piece.y - other.y) ** 2;
    total += (1.5 * spacing ** 2) / (apart + 200);
  }
  for (const line of lines) {
    if (line.a !== piece && line.b !== piece) total += obstruction(line, piece);
  }
  for (const line of piece.lines) {
    if (total > limit) break;
    total += cost.stretch * line.pull * (distance(line.a, line.b) / spacing - 1.2) ** 2;
    for (const other of pieces) {
      if (other !== line.a && other !== line.b) total += obstruction(line, other);
    }
    for (const other of lines) {
      if (segmentsCross(line.a, line.b, other.a, other.b)) total += cost.crossing;
    }
  }
  return total;
}

function obstruction({ a, b }: Line, piece: Piece): number {
  if (!segmentHitsBox(a, b, piece.room)) return 0;
  if (distanceToSegment(piece, a, b) < piece.radius + 7) return cost.throughMark;
  return segmentHitsBox(a, b, piece.words) ? cost.throughLabel : 0;
}
