import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { counted } from '@/lib/analysis/wording';
import { roleOf } from '@/lib/formats/importing/outline';
import { isActor, ROLES, type Plan, type Role } from '@/lib/formats/importing/plan';
import type { LayerSummary } from '@/lib/formats/importing/summary';

type Roles = Plan['roles'];

/** Rows are shown this many at a time. */
const PAGE = 40;

function Paged<Item>({ items, row }: { items: Item[]; row(item: Item): ReactNode }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul>
      {items.slice(0, shown).map(row)}
      {items.length > shown && (
        <li>
          <button type="button" className="link" onClick={() => setShown(shown * 2)}>
            Show more of the other {(items.length - shown).toLocaleString('en')}
          </button>
        </li>
      )}
    </ul>
  );
}

function RoleSelect({
  label,
  role,
  among,
  choose,
}: {
  label: string;
  /** Left out for a layer that is ignored itself while its parts are not. */
  role?: Role;
  among: Role[];
  choose(role: Role): void;
}): ReactNode {
  return (
    <select
      aria-label={label}
      className={role === 'ignore' ? 'muted' : 'chosen'}
      value={role ?? ''}
      onChange={({ target }) => choose(target.value as Role)}
    >
      {!role && (
        <option value="" disabled>
          By part
        </option>
      )}
      {among.map((option) => (
        <option key={option} value={option}>
          {ROLES[option]}
        </option>
      ))}
    </select>
  );
}

interface RolesProps {
  roles: Roles;
  choose(roles: Roles): void;
}

function LayerRow({ outline, roles, choose }: RolesProps & { outline: LayerSummary }): ReactNode {
  const { id, noun, hidden, count } = outline;
  const label = outline.label || 'Unnamed';
  // What was singled out comes first, and shows without being asked for.
  const [first] = useState(roles);
  const parts = useMemo(
    () => outline.parts.toSorted((a, b) => Number(b.id in first) - Number(a.id in first)),
    [outline, first],
  );
  const [open, setOpen] = useState(parts.length > 0 && parts[0].id in roles);
  const chooseForAll = (role: Role): void => {
    const keepsActors = !(byPart && role === 'ignore');
    const others = Object.entries(roles).filter(
      ([key, own]) => !key.startsWith(`${id}.`) || (keepsActors && isActor(own)),
    );
    choose({ ...Object.fromEntries(others), [id]: role });
  };
  const layerRole = roles[id] ?? 'ignore';
  const byPart = layerRole === 'ignore' && parts.some((part) => roleOf({ roles }, outline, part) !== 'ignore');
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <li>
      <div className="role-line">
        <button type="button" aria-expanded={open} disabled={count === 0} onClick={() => setOpen(!open)}>
          <Chevron size={14} className="muted" />
          <b>{label}</b>
          <span className="muted">
            {counted(count, noun)}
            {hidden && ', hidden'}
          </span>
        </button>
        {count > 0 && (
          <RoleSelect label={label} role={byPart ? undefined : layerRole} among={outline.roles} choose={chooseForAll} />
        )}
      </div>
      {open && (
        <Paged
          items={parts}
          row={(part) => (
            <li key={part.id} className="role-line">
              <div>
                <span>{part.label}</span>
                <span className="muted">×{part.count.toLocaleString('en')}</span>
              </div>
              <RoleSelect
                label={`${label}: ${part.label}`}
                role={roleOf({ roles }, outline, part)}
                among={part.roles}
                choose={(role) => choose({ ...roles, [part.id]: role })}
              />
            </li>
          )}
        />
      )}
    </li>
  );
}

export function LayerRoles({ layers, ...props }: RolesProps & { layers: LayerSummary[] }): ReactNode {
  return (
    <section className="layer-roles" aria-label="Layers">
      <h3>What each layer does</h3>
      <Paged items={layers} row={(outline) => <LayerRow key={outline.id} outline={outline} {...props} />} />
    </section>
  );
}
