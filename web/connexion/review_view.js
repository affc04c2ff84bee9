// A finished or broken-off game, with every move judged.
import { writeAddress } from '../lib/address.js';
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { download, textOf } from '../lib/files.js';
import { recall, remember } from '../lib/storage.js';
import { Task } from '../lib/task.js';
import { Chart } from '../ui/chart.js';
import { button, card, note, row, segments } from '../ui/controls.js';
import { FaultLine, Progress } from '../ui/feedback.js';
import { isOffGame } from './line.js';
import { savedGame } from './play_view.js';
import { reviewPlot } from './review_graph.js';
import { exampleLog, ReviewIntake } from './review_intake.js';
import { moveVerdict, skillAndLuck } from './review_report.js';
import { Table } from './table.js';
import { GRADE_SIGNS } from './terms.js';

/** @import { Measure } from './review_graph.js' */
/** @import { Shown } from './table.js' */

/** Each request reviews this many more, so that the graph grows as the user watches. */
const MOVES_AT_ONCE = 2;

/** @implements {View} */
class ReviewView {
  title = 'Review a game';
  root = html('div');
  /** @type {Review | null} */
  #review = null;
  /** @type {Measure} */
  #measure = 'win';

  #openingProgress = new Progress(() => this.#opening.cancel());
  /** @type {ReviewIntake} */
  #intake = new ReviewIntake({
    open: (source) => this.receive(source),
    example: () => this.#open((signal) => exampleLog(signal, this.#openingProgress.advance)),
    back: () => this.#showReview(),
  }, this.#openingProgress.root);
  #opening = new Task((fault) => {
    this.#intake.fault.show(fault);
    if (fault) this.#showIntake();
  }, this.#openingProgress.setBusy);

  #fault = new FaultLine();
  #progress = new Progress(() => this.#judging.cancel());
  #judging = new Task(this.#fault.show, (busy) => {
    this.#progress.setBusy(busy);
    this.#drawCards();
  });
  #graph = new Chart();
  #verdict = html('div', { class: 'move-verdict', role: 'status' });
  #actions = row();
  #totals = html('div');
  /** @type {Table} */
  #table = new Table({
    analyses: true,
    tools: row(
      button('Log', () => download('game.log', this.#table.shown?.whole.log ?? ''),
        { icon: 'download', kind: 'quiet', title: 'Download the log' }),
      button('Review', () => download('game.review', `${JSON.stringify(this.#review)}\n`),
        { icon: 'download', kind: 'quiet', title: 'Download the review' })),
    changed: () => this.#drawCards(),
    gradeOf: (number) => this.#judged(number)?.grade,
    staging: (shown, usual) => {
      const move = this.#lastMove(shown);
      if (!move) return {};
      const better = { ...move.best, caption: 'Best', best: true };
      const marks = GRADE_SIGNS[move.grade] ? [better] : usual.marks;
      return { grade: move.grade, marks, firstWin: usual.firstWin ?? move.first_win };
    },
  });
  #screen = html('div', { class: 'connexion reviewing' }, this.#table.stage.root,
    html('div', { class: 'sidebar' },
      card('Review',
        row(segments('Graph', { win: 'Win', lead: 'Lead' }, 'win', (measure) => {
          this.#measure = measure;
          this.#drawCards();
        }), button('Open', () => this.#showIntake(), { icon: 'open', title: 'Open another log' })),
        this.#graph.root, this.#progress.root, this.#fault.root, this.#verdict, this.#actions),
      card('Skill and luck', null, this.#totals),
      this.#table.analysis.root, this.#table.moves.root));

  get keys() {
    if (!this.#screen.isConnected) return {};
    return { ...this.#table.keys, n: () => this.#seekMistake(1), p: () => this.#seekMistake(-1) };
  }

  /** @param {URLSearchParams} query */
  enter(query) {
    const played = query.has('game') && savedGame();
    const kept = recall('review');
    writeAddress('review', {});
    if (played) this.#open(async () => played.log, played.seed);
    else if (this.#review) this.#showReview();
    else if (kept) this.#open(async () => JSON.stringify(kept));
    else this.#showIntake();
  }

  leave() {
    this.#opening.cancel();
    this.#judging.cancel();
    this.#table.rest();
  }

  /** @param {File | string} source */
  receive(source) {
    this.#open(async (signal) => (this.#intake.text.value = await textOf(source, signal)));
  }

  /**
   * @param {(signal: AbortSignal) => Promise<string>} getText gives a log or a saved review
   * @param {number} seed
   */
  #open(getText, seed = 0) {
    this.#openingProgress.describe('Opening');
    this.#opening.run(async (signal) => {
      const text = await getText(signal);
      const isSaved = text.trimStart().startsWith('{');
      const fields = isSaved ? { review: text } : { log: text, to: 1, time: this.#intake.time };
      const review = await post('connexion/review', fields, signal);
      const whole = await post('connexion/game', { log: review.log, seed }, signal);
      this.#judging.cancel();
      this.#keep(review);
      this.#table.open(whole, seed);
      this.#showReview();
    });
  }

  /** @param {Review} review */
  #keep(review) {
    this.#review = review;
    remember('review', review);
    return review;
  }

  #showIntake() {
    this.#judging.cancel();
    this.#table.rest();
    this.#intake.back.hidden = !this.#review;
    if (!this.#intake.root.isConnected) fill(this.root, this.#intake.root);
  }

  #showReview() {
    fill(this.root, this.#screen);
    this.#table.draw();
    this.#judgeTheRest();
  }

  #judgeTheRest() {
    const begun = this.#review;
    if (!begun) return;
    this.#judging.run(async (signal) => {
      for (let review = begun; !review.complete;) {
        const done = review.moves.filter(({ number }, index) => number === index + 1).length;
        this.#progress.describe(`Move ${done + 1} of ${review.move_count}`);
        this.#progress.advance(review.moves.length / review.move_count);
        const fields = { review, to: Math.min(done + MOVES_AT_ONCE, review.move_count) };
        review = this.#keep(
          await post('connexion/review', { ...fields, time: this.#intake.time }, signal));
        this.#table.draw();
        this.#drawCards();
      }
    });
  }

  /** @param {number} number */
  #judged(number) {
    return this.#review?.moves.find((move) => move.number === number);
  }

  /** @param {Shown} shown */
  #lastMove({ line }) {
    return isOffGame(line) ? undefined : this.#judged(line.ply);
  }

  /**
   * Goes round from the last to the first.
   * @param {1 | -1} direction
   */
  #seekMistake(direction) {
    const ply = this.#table.shown?.line.ply ?? 0;
    const numbers = this.#review?.mistakes.toSorted((a, b) => direction * (a - b)) ?? [];
    const next = numbers.find((number) => direction * (number - ply) > 0) ?? numbers[0];
    if (next) this.#table.jump(next);
  }

  #drawCards() {
    const [review, shown] = [this.#review, this.#table.shown];
    if (!review || !shown) return;
    const { line } = shown;
    const move = this.#lastMove(shown);
    const ply = Math.min(line.ply, line.branch?.from ?? line.ply);
    this.#graph.show(reviewPlot(review, this.#measure, ply, (to) => this.#table.jump(to)));
    fill(this.#totals, skillAndLuck(review));
    fill(this.#verdict, move ? moveVerdict(move) : note(isOffGame(line)
      ? `You are trying another line from move ${ply + 1}.`
      : 'Click the graph or step through the moves. Place a tile to try another line.'));
    const disabled = review.mistakes.length === 0;
    fill(this.#actions,
      button(disabled && review.complete ? 'No mistakes' : 'Next mistake',
        () => this.#seekMistake(1), { kind: 'primary', icon: 'next', disabled }),
      move && move.grade !== 'best' &&
        button('Try again', () => this.#table.step(-1),
          { icon: 'undo', title: 'Go back to before this move' }),
      !review.complete && !this.#judging.busy && button('Resume', () => this.#judgeTheRest()));
  }
}

export const reviewView = () => new ReviewView();
