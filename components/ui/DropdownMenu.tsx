import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Check } from 'lucide-react';
import { Fragment, useRef, type FocusEvent, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

export interface MenuItem {
  label: string;
  /** Items in a row with the same topic share a heading. */
  topic?: string;
  detail?: string;
  /** Makes the item a switch. */
  checked?: boolean;
  choose(): void;
}

export type OpenedBy = 'pointer' | 'keys';

export interface MenuProps extends ButtonProps {
  /** Called when the menu is open. */
  items(): MenuItem[];
  /** Where the focus goes on closing, if not back to the button. */
  focusAfter?(): void;
}

function Item({ label, detail, checked, choose }: MenuItem): ReactNode {
  if (checked !== undefined) {
    return (
      <Dropdown.CheckboxItem className="menu-item row spread" checked={checked} onSelect={choose}>
        {label} {checked && <Check size={15} />}
      </Dropdown.CheckboxItem>
    );
  }
  return (
    <Dropdown.Item className="menu-item" onSelect={choose}>
      {label} {detail && <small>{detail}</small>}
    </Dropdown.Item>
  );
}

function Items({ items: list }: Pick<MenuProps, 'items'>): ReactNode {
  const items = list();
  return items.map((item, index) => (
    <Fragment key={index}>
      {item.topic !== items[index - 1]?.topic && <Dropdown.Label className="menu-topic">{item.topic}</Dropdown.Label>}
      <Item {...item} />
    </Fragment>
  ));
}

/** It starts open, in answer to the press that downloaded it. */
export function DropdownMenu({ menu, openedBy }: { menu: MenuProps; openedBy: OpenedBy }): ReactNode {
  const { items, focusAfter, ...button } = menu;
  // Radix moves to the first item after a key, but was not there to hear this one.
  const missedKey = useRef(openedBy === 'keys');
  const onFocus = ({ currentTarget }: FocusEvent): void => {
    if (!missedKey.current) return;
    missedKey.current = false;
    currentTarget.querySelector<HTMLElement>('.menu-item')?.focus();
  };
  const onClose = (event: Event): void => {
    if (!focusAfter) return;
    event.preventDefault();
    focusAfter();
  };
  return (
    <Dropdown.Root modal={false} defaultOpen>
      <Dropdown.Trigger asChild>
        <Button look="quiet" show="fit" {...button} />
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="menu float"
          sideOffset={8}
          collisionPadding={8}
          tabIndex={0}
          onFocus={onFocus}
          onCloseAutoFocus={onClose}
        >
          <Items items={items} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
