import { Base64 } from 'js-base64';
import { InputError } from '../../scenario/problem';
import { onto, wholeOf, type Art, type ArtImage } from '../art';

/** The picture covers the exported squares, whatever the map's origin and however many pixels it has. */
export function universalVttArt(input: unknown, name: string, squares?: { x: number; y: number }): Art | undefined {
  const { image: text } = input as { image?: unknown };
  if (typeof text !== 'string' || text === '') return undefined;
  if (!squares || !(squares.x > 0 && squares.y > 0))
    throw new InputError('It has no map_size to place its picture by.');
  const image: ArtImage = {
    path: name,
    embedded() {
      try {
        return Base64.toUint8Array(text.replace(/^data:[^,]{0,99},/, ''));
      } catch {
        return undefined;
      }
    },
  };
  const frame = wholeOf({ width: squares.x, height: squares.y });
  return {
    frame,
    images: [image],
    single: true,
    stamps(sizeOf) {
      const size = sizeOf(image);
      return size ? [{ image, part: wholeOf(size), to: onto(frame), opacity: 1 }] : [];
    },
  };
}
