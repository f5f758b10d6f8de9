import { Button, type ButtonProps } from '@/components/ui/Button';
import { useView, type Tool } from '@/lib/store/view';
import type { ReactNode } from 'react';
import { dropTool, takeTool } from './tools';

export function ToolButton({ tool, ...button }: ButtonProps & { tool: Tool }): ReactNode {
  const inHand = useView((view) => view.tool?.id === tool.id);
  return <Button {...button} aria-pressed={inHand} onClick={() => (inHand ? dropTool() : takeTool(tool))} />;
}
