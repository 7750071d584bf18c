// `hotfoot/debug`: see what a navigation knows, and why it refuses a route.

export { COLOURS, colourOfMove, WAYPOINT_COLOURS } from './colours.ts';
export type { BodyLimit } from './crossing.ts';
export { type MarkStyle, Marks } from './marks/marks.ts';
export type { MarkShape } from './marks/shapes.ts';
export { NavigationView, type NavigationViewOptions } from './navigation-view.ts';
export {
  type GroundCell,
  type GroundFloor,
  type GroundKind,
  type GroundLink,
  type GroundPatch,
  type GroundSurvey,
  type SurveyOptions,
  surveyGround,
} from './survey.ts';
export type { ViewLayers, ViewSettings } from './view-settings.ts';
export { type Refusal, type RefusalReason, type WhyNotOptions, whyNot } from './why-not.ts';
