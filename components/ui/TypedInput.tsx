import { useState, type ComponentProps, type ReactNode } from 'react';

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
  return (
    <input
      {...rest}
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
