import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { COLUMNS, ROWS } from '../../../game/levels/lab/tiles.ts';
import type { Stage } from '../level-view.ts';

const FIELD_OF_VIEW = 0.7;
/** Radians from straight down: steep enough to see over the walls. */
const TILT = 0.6;
/** From the south, a little askew, so that the walls show their sides. */
const BEARING = Math.PI / 2 + 0.06;
/** The metres around the yard that belong in the picture, across and up the screen. */
const MARGIN = { across: 9, up: 2 };
/**
 * The near corners loom larger on the side that is farther from the screen's middle, so the yard shifts a little less.
 */
const SHIFT = 0.88;

/** Orbits the yard, and keeps it in the part of the screen that the panel leaves free. */
export class OrbitCamera {
  readonly camera: ArcRotateCamera;
  private fittedTo = '';

  constructor(
    private readonly stage: Stage,
    private readonly panel: HTMLElement,
  ) {
    this.camera = new ArcRotateCamera('lab camera', BEARING, TILT, COLUMNS, Vector3.Zero(), stage.scene);
    Object.assign(this.camera, {
      fov: FIELD_OF_VIEW,
      minZ: 0.5,
      maxZ: 1500,
      lowerRadiusLimit: 8,
      upperRadiusLimit: 140,
      upperBetaLimit: 1.35,
      wheelDeltaPercentage: 0.02,
      useNaturalPinchZoom: true,
      inertia: 0.7,
      angularSensibilityX: 600,
      angularSensibilityY: 600,
      panningSensibility: 100,
      panningDistanceLimit: COLUMNS / 2,
      mapPanning: true,
    });
    this.camera.attachControl();
  }

  /** Call once a frame. It frames the yard anew only when the screen changes size. */
  update(): void {
    const { camera, panel } = this;
    const { clientWidth: width, clientHeight: height } = this.stage.canvas;
    if (this.fittedTo === `${width} ${height}` || !panel.isConnected) return;
    this.fittedTo = `${width} ${height}`;
    const { top, right } = panel.getBoundingClientRect();
    const isPanelBelow = right > width * 0.75;
    const free = isPanelBelow ? { width, height: top } : { width: width - right, height };
    const scaleToFit = (across: number, up: number): number =>
      Math.max((across + MARGIN.across) / free.width, (up + MARGIN.up) / free.height);
    const isUpright = scaleToFit(ROWS, COLUMNS) < scaleToFit(COLUMNS, ROWS) && isPanelBelow;
    const metresAPixel = isUpright ? scaleToFit(ROWS, COLUMNS) : scaleToFit(COLUMNS, ROWS);
    camera.alpha = isUpright ? BEARING + Math.PI / 2 : BEARING;
    camera.radius = (metresAPixel * height) / (2 * Math.tan(FIELD_OF_VIEW / 2));
    camera.targetScreenOffset.set(width - free.width, height - free.height).scaleInPlace((SHIFT * metresAPixel) / 2);
  }
}
