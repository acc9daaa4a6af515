import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beside, execute, inFolder, readTraces, writePlays } from './process.js';

/** Godot 4's names become Godot 3's. No line of the stepping changes. */
function forGodot3({ text, unit }) {
  const [body, vector] = unit === 'px' ? ['KinematicBody2D', 'Vector2'] : ['KinematicBody', 'Vector3'];
  return text
    .replace(
      `extends CharacterBody${unit === 'px' ? '2D' : '3D'}`,
      `extends ${body}\nvar velocity := ${vector}()`,
    )
    .replace('move_and_slide()', `velocity = move_and_slide(velocity, ${vector}.UP)`)
    .replace('physics_ticks_per_second', 'iterations_per_second')
    .replace(
      /Input\.get_axis\((.+), (.+?)\)/,
      '(Input.get_action_strength($2) - Input.get_action_strength($1))',
    )
    .replace(/\b(max|min|round)f\(/g, '$1(');
}

/** A play's frames are physics ticks here. The engine itself runs at the play's `fps`. */
export function runGodot(files, plays) {
  const project = {
    'project.godot': '',
    'driver.gd': readFileSync(beside('godot-driver.gd'), 'utf8'),
    ...Object.fromEntries(files.map((file, index) => [`file${index}.gd`, forGodot3(file)])),
  };
  const runAt = (fps) =>
    inFolder({ ...project, 'plays.txt': writePlays(plays.filter((play) => play.fps === fps)) }, (folder) => {
      const { stdout, stderr } = execute(
        'godot3-server',
        ['--fixed-fps', String(fps), '-s', 'driver.gd'],
        folder,
      );
      assert.doesNotMatch(stdout + stderr, /SCRIPT ERROR/);
      return readTraces(stdout);
    });
  const traces = new Map([...new Set(plays.map((play) => play.fps))].map((fps) => [fps, runAt(fps)]));
  return plays.map((play) => traces.get(play.fps).shift());
}
