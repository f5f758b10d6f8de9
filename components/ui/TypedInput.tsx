import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';

interface TypedInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  commit(text: string): void;
}

/** A text box whose value counts only on Enter or on leaving it. Escape puts the old one back. */
export function TypedInput({ value, commit, ...rest }: TypedInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed !== undefined) commit(typed);
    setTyped(undefined);
  };
  const box = useRef<HTMLInputElement>(null);
  // A press on the canvas can select something else, and so remove the box, before the box loses the focus.
  useEffect(() => {
    if (typed === undefined) return;
    const leave = ({ target }: Event): void => {
      if (target !== box.current) box.current?.blur();
    };
    addEventListener('pointerdown', leave, true);
    return () => removeEventListener('pointerdown', leave, true);
  }, [typed]);
  return (
    <input
      {...rest}
      ref={box}
      data-committed={typed === undefined}
      type="text"
      autoComplete="off"
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={finish}
      onKeyDown={({ key }) => {
        if (key === 'Enter') finish();
        if (key === 'Escape') setTyped(undefined);
      }}
    />
  );
}
