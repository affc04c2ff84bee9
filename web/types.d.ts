/** One screen of the page. It is made once, and keeps its state while another is shown. */
interface View {
  title: string;
  root: HTMLElement;
  enter(query: URLSearchParams): void;
  /** Stops the work that it has in hand. */
  leave(): void;
  /** Shortcuts, by `KeyboardEvent.key` in lower case. */
  keys?: Record<string, () => void>;
  /** Takes a dropped file or pasted text. */
  receive?(source: File | string): void;
}

type Child = Node | string | number | false | null | undefined | Child[];

/** Attributes, with `onclick` and the like for listeners and `--name` for CSS variables. */
type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: never) => unknown)
>;

/** What POST /api/ROUTE answers, by route. Each game adds its own. */
interface Replies {}
