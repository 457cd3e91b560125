import { svg } from "./dom.js";

/**
 * @template T
 * @typedef {{element: Element, update: (item: T) => void}} Piece
 */

/**
 * Keeps one piece for each key, so that a turn changes only what differs and a shark glides instead of being remade.
 * @template T
 */
export class Pool {
  /** @type {Map<number, Piece<T>>} */
  #pieces = new Map();
  #create;
  #keepsSpares;

  /**
   * @param {string} className
   * @param {(key: number) => Piece<T>} create
   * @param {{keepsSpares: boolean}} options a piece that is not needed is hidden, which costs less than a new one later
   */
  constructor(className, create, { keepsSpares } = { keepsSpares: true }) {
    this.element = svg("g", { class: className });
    this.#create = create;
    this.#keepsSpares = keepsSpares;
  }

  /** @param {number} key */
  get(key) {
    return this.#pieces.get(key)?.element;
  }

  /** @param {Map<number, T>} items */
  show(items) {
    for (const [key, item] of items) {
      const known = this.#pieces.get(key);
      const piece = known ?? this.#create(key);
      piece.update(item);
      if (!known) {
        this.#pieces.set(key, piece);
        this.element.append(piece.element);
      }
    }
    for (const [key, { element }] of this.#pieces) {
      if (this.#keepsSpares) {
        element.toggleAttribute("data-spare", !items.has(key));
      } else if (!items.has(key)) {
        element.remove();
        this.#pieces.delete(key);
      }
    }
  }
}
