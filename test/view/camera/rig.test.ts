import { seededRandom, TICK, vec3 } from 'hotfoot/math';
import { PlayerController } from '../../../src/core/agents/player-controller.ts';
import { createBody } from '../../../src/core/motor/body.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { addLayoutColliders } from '../../../src/game/layout/colliders.ts';
import { ROOFTOPS_LAYOUT } from '../../../src/game/levels/rooftops/layout.ts';
import { Rig } from '../../../src/view/camera/rig.ts';
import { steer } from '../../../src/view/input/steer.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { sceneForTest } from '../../support/scene.ts';

const FRAMING = { height: 1.65, shoulder: 0, length: 5, lift: 0 };
/** The farthest corner of the near plane on a very wide screen. */
const NEAR_PLANE_REACH = 0.15;

let scene;
let probe;
beforeEach(async () => {
  scene = await sceneForTest();
  probe = new HavokProbe(scene);
});

const follow = (rig, body, seconds) => {
  for (let tick = 0; tick < seconds / TICK; tick++) rig.follow(body, 1, TICK);
};

test('the camera comes in at once for a wall, and goes back out gently', () => {
  const body = createBody(vec3());
  const rig = new Rig(probe, FRAMING);
  rig.face(0, 0);
  follow(rig, body, TICK);
  expect(rig.position.z).toBeCloseTo(-5);

  const wall = addBox(scene, { centre: vec3(0, 2, -2.5), size: vec3(10, 4, 1) });
  follow(rig, body, TICK);
  expect(rig.position.z).toBeGreaterThan(-2 + NEAR_PLANE_REACH);

  wall.dispose();
  follow(rig, body, TICK);
  expect(rig.position.z).toBeGreaterThan(-2.5);
  follow(rig, body, 3);
  expect(rig.position.z).toBeCloseTo(-5);
});

test('looking right turns the view to where "right" runs', () => {
  const rig = new Rig(probe, FRAMING);
  rig.face(0.7, 0);
  const right = steer(vec3(), 1, 0, rig.heading);
  rig.look(Math.PI / 2, 0);
  follow(rig, createBody(vec3()), TICK);
  expect(rig.direction.x).toBeCloseTo(right.x);
  expect(rig.direction.z).toBeCloseTo(right.z);
});

test('free flight stops a little way outside the level, and above its ground', () => {
  const bounds = { min: vec3(-10, -1, -10), max: vec3(10, 5, 10) };
  const rig = new Rig(probe, FRAMING);
  rig.flyTo(vec3(0, 3, 0), vec3(0, 3, 1));
  const flown = (input) => {
    for (let second = 0; second < 60; second++) rig.fly({ jump: false, slide: false, ...input }, bounds, 1);
    return rig.position;
  };
  expect(flown({ move: vec3(0.7, 0, 0.7), jump: true })).toEqual(vec3(60, 55, 60));
  expect(flown({ move: vec3(-0.7, 0, -0.7), slide: true })).toEqual(vec3(-60, 0.5, -60));
});

test('a spectator is moved round to a clear view', () => {
  addBox(scene, { centre: vec3(0, 10, -1.5), size: vec3(30, 20, 1) });
  const body = createBody(vec3());
  const rig = new Rig(probe, FRAMING);
  for (let tick = 0; tick < 240; tick++) {
    rig.follow(body, 1, TICK);
    rig.seekVantage(0, TICK);
  }
  expect(rig.boom.length).toBeGreaterThan(4.5);
});

test.each([0, 0.75])('in a wild run through Rooftops, %s m off the shoulder, it never enters a wall', (shoulder) => {
  addLayoutColliders(scene, ROOFTOPS_LAYOUT.pieces);
  const random = seededRandom(1);
  const states = new Set();
  const faults = [];
  for (const { position } of ROOFTOPS_LAYOUT.hints) {
    const controller = new PlayerController(new Motor(probe, RUNNER, position));
    const rig = new Rig(probe, { ...FRAMING, shoulder, lift: 0.8 });
    const move = vec3();
    for (let tick = 0; tick < 1500; tick++) {
      if (tick % 60 === 0) steer(move, 0, 1, random() * 2 * Math.PI);
      controller.tick({ move, jump: random() < 0.03, slide: random() < 0.03 });
      rig.look(random() * 0.2, (random() - 0.5) * 0.4);
      rig.follow(controller.body, random(), TICK);
      states.add(controller.body.state);
      if (probe.overlaps(rig.position, NEAR_PLANE_REACH))
        faults.push({ ...rig.position, state: controller.body.state });
    }
  }
  expect(faults).toEqual([]);
  expect([...states]).toEqual(expect.arrayContaining(['run', 'jump', 'climb', 'slide']));
});
