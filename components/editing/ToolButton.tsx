import type { ReactNode } from 'react';
import { useView, type Tool } from '@/lib/store/view';
import { dropTool, takeTool } from './tools';
import { Button, type ButtonProps } from '@/components/ui/Button';

export function ToolButton({ tool, ...button }: ButtonProps & { tool: Tool }): ReactNode {
  const held = useView((view) => view.tool?.id === tool.id);
  return <Button {...button} aria-pressed={held} onClick={() => (held ? dropTool() : takeTool(tool))} />;
}
