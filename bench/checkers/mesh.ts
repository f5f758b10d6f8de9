import { resolve } from 'node:path';
import * as z from 'zod';
import { joinNodes } from '../../lib/formats/importing/mesh/geometry';
import { indexOf } from '../../lib/game/mesh/triangle-index';
import { validated } from '../../lib/scenario/problem';
import { modelAt } from '../model-file';
import { flag, type Checker } from './checker';

const line = z.tuple([z.number(), z.number(), z.number(), z.number(), z.number(), z.number(), flag]);
const schema = z.object({ level: z.string(), seeThrough: z.array(z.string()).default([]), lines: z.array(line) });

/** A case is one line. The file says which objects block, so no role is guessed. */
export const checkMesh: Checker = async (vectors, folder) => {
  const { level, seeThrough, lines } = validated(schema, vectors);
  const { model } = await modelAt(resolve(folder, level));
  const pieces = model.nodes.map((node) => ({ node, name: node.name, seeThrough: seeThrough.includes(node.name) }));
  const index = indexOf(joinNodes(pieces, { scale: 1 }));
  const disagreements = lines.flatMap(([ax, ay, az, bx, by, bz, blocked], at) =>
    index.blocked(ax, ay, az, bx, by, bz) === blocked ? [] : `lines[${at}] should be ${blocked ? 'blocked' : 'clear'}`,
  );
  return { cases: lines.length, disagreements };
};
