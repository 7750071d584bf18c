// The parts that moves are made of. The moves in this folder use nothing else, just as a user's do.
export type { MoveMotor, Surroundings } from '../../core/motor/move-motor.ts';
export { launchSpeed, type Profile } from '../../core/motor/profile.ts';
export { facingOf, type Intent, type MoveRun } from '../../core/moves/move.ts';
export { type Arc, flightSeconds, flyTo, isArcClear, reachAcross, traceArc } from '../../core/moves/parts/arc.ts';
export { floorAt } from '../../core/moves/parts/floor-at.ts';
export { type Carry, followLine, isLineClear, lengthAcross } from '../../core/moves/parts/line.ts';
export type { Lip } from '../../core/moves/parts/lips.ts';
export { rehearse } from '../../core/moves/parts/rehearse.ts';
export { runTo } from '../../core/moves/parts/run-to.ts';
export type { Move, MoveLink, Site } from './move.ts';
