// What a predator's own dials need in any kind of world.
import { seesAllRound } from '../game/math/cone';
import { changeAt } from './change';
import { lacking, type Need, type Needs, type WithPredator } from './idle';
import type { Patroller } from './scene';

type Facts = WithPredator<unknown>;

const cone: Need<Facts> = ({ predator, index }) =>
  seesAllRound(predator) &&
  lacking(
    'It sees all round, so facing decides nothing.',
    'Give it a cone',
    changeAt(['predators', index, 'cone'], 120),
  );

const patrol: Need<Facts> = ({ predator }) =>
  predator.patrol.length === 0 && { why: 'These count once it has a patrol.' };

export const PATROLLER_NEEDS: Needs<Patroller, Facts> = {
  name: [],
  id: [],
  x: [],
  z: [],
  cone: [],
  facing: [cone],
  speed: [patrol],
  repeat: [patrol],
};
