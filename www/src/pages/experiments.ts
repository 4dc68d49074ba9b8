// The Experiments page.
import { ready } from '../core';
import { grouped, messageOf } from '../player/dom';
import { Plot } from '../plots/plot';
import { setUpBench } from './experiments/bench';
import { surveyChart } from './experiments/charts';
import { setUpWalks } from './experiments/walks';
import { find } from './shared/find';

function setUpSurvey(): void {
  const plot = new Plot(find('#spreads'));
  setUpBench({
    name: 'survey',
    input: (field) => ({
      recipe: { size: field('size'), generator: field('generator'), loops: field('loops'), seed: field('seed') },
      count: Number(field('count')),
    }),
    show(report) {
      plot.show(surveyChart(report));
      find('#surveyed').textContent = `${grouped(report.mazes)} labyrinths`;
      return report.mazes;
    },
  });
}

ready.then(
  () => {
    setUpWalks();
    setUpSurvey();
  },
  (error) => find('.refusal').replaceChildren(`WebAssembly cannot start here: ${messageOf(error)}`),
);
