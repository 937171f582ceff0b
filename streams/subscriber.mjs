// Prints each paper's likeliest source as it is traced: node streams/subscriber.mjs
import { subscribe } from 'headwater';

const subscription = subscribe({ fromBeginning: true, maxRank: 1, onWarning: console.warn }).subscribe({
  next: ({ paper, edges: [{ work, score }] }) =>
    console.log(JSON.stringify({ paper: paper.title, grewFrom: work.title, score })),
  error: (error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
});

process.once('SIGINT', () => subscription.unsubscribe());
