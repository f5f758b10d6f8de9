// What the dials of light, crouching, towers and the meter wait for.
import { lightMatters } from '../../game/forest/light';
import { sight, watcherOf } from '../../game/forest/predator';
import { lacking, type Need } from '../idle';
import type { Facts } from './needs';
import { forestChange } from './scene';

export const darkness: Need<Facts> = ({ rules }) =>
  rules.light.ambient === 1 &&
  lacking(
    'In full ambient light, lamps and darkness change nothing.',
    'Make it dark',
    forestChange('rules.light.ambient', 0),
  );

export const darknessHides: Need<Facts> = ({ rules }) =>
  rules.light.dark === 1 &&
  lacking(
    'Sight is as good in the dark as in the light.',
    'Let darkness hide',
    forestChange('rules.light.dark', undefined),
  );

export const shade: Need<Facts> = ({ rules, target }) =>
  lightMatters(rules) &&
  target.light === 1 && { why: 'Lamps light the player fully here. This counts where they do not.', elsewhere: true };

export const crouching: Need<Facts> = ({ player, span }) =>
  player.stance !== 'crouched' &&
  !(span > 0 && player.route.some(({ crouch }) => crouch)) &&
  lacking('This counts while the player crouches.', 'Crouch', forestChange('player.stance', 'crouched'));

export const meter: Need<Facts> = ({ rules }) =>
  !rules.meter.on &&
  lacking('Without the meter, being seen is being caught.', 'Turn it on', forestChange('rules.meter.on', true));

export const sighting: Need<Facts> = ({ forest, rules, predators, target }) =>
  !predators.some((each) => sight(forest, rules, watcherOf(forest, rules, each), target).reason === 'seen') && {
    why: 'The meter fills while the player is seen: in Time and in Walk.',
    elsewhere: true,
  };
