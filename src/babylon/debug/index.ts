// `hotfoot/debug`: see what a navigation knows, and why it refuses a route.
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
export { type Refusal, type RefusalReason, type WhyNotOptions, whyNot } from './why-not.ts';
