// Where the element's first download ends. All this loads at the first hint or puzzle.

export { readPosition } from "../common/position-text.js";
export { loadFull } from "../engine/full.js";
export { HintSteps } from "./hint-steps.js";
export { PositionController } from "./position-controller.js";
