import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Check } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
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

interface MenuProps extends ButtonProps {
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

export function Menu({ items, focusAfter, ...button }: MenuProps): ReactNode {
  const onClose = (event: Event): void => {
    if (!focusAfter) return;
    event.preventDefault();
    focusAfter();
  };
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>
        <Button look="quiet" show="fit" {...button} />
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="menu float"
          sideOffset={8}
          collisionPadding={8}
          tabIndex={0}
          onCloseAutoFocus={onClose}
        >
          <Items items={items} />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
