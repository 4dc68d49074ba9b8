// Nodes that are pressed in order: as an order, as a path, or two at a time as edges.
import { button, make } from '../../dom/make';
import { type AnswerForm, type Desk, ONE_BY_ONE } from './form';

export function nodesForm(desk: Desk): AnswerForm {
  return sequence(desk, 1, 'Type, or press the nodes in order');
}

export function edgesForm(desk: Desk): AnswerForm {
  return sequence(desk, 2, 'Type, or press both ends of each');
}

export function pathForm(desk: Desk): AnswerForm {
  return sequence(desk, 1, 'Type, or press along the path', 'No path');
}

/** `none` is the title of a button that answers with no nodes at all. */
function sequence(desk: Desk, width: number, placeholder: string, none?: string): AnswerForm {
  let nodes: number[] = [];
  const rewrite = (next: number[], otherwise = '') => {
    nodes = next;
    desk.write(nodes.length > 0 ? desk.exercise.ofNodes(Uint32Array.from(nodes)) : otherwise);
  };
  const keys = desk.board.offerNodes((node) => {
    // A wrong pick gives way to the next.
    rewrite([...nodes.slice(0, (desk.mistake() ?? nodes.length) * width), node]);
    if (nodes.length % width === 0) desk.step();
  });
  const sayNone = () => {
    rewrite([], desk.exercise.ofNodes(new Uint32Array()));
    desk.step();
  };
  return {
    controls: [make('div', { class: 'keys' }, keys, ...(none ? [button({}, sayNone, none)] : []))],
    actions: [button({}, () => rewrite(nodes.slice(0, -1)), 'Undo'), button({}, () => rewrite([]), 'Clear')],
    typing: { placeholder },
    stepwise: ONE_BY_ONE,
    width,
    show(answer) {
      nodes = answer.nodes;
    },
    mark: (place) => desk.board.flag(place === null ? [] : nodes.slice(place * width, (place + 1) * width)),
  };
}
