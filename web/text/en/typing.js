// The words that a reader may type, in lower case and parted by commas. The words of every language are
// accepted, whichever language the page shows. The symbols of units are in web/settings/units.js.
export const typing = {
  units: {
    second: 'sec, secs, second, seconds',
    millisecond: 'msec, msecs, millisecond, milliseconds',
    microsecond: 'usec, microsecond, microseconds',
    frame: 'frame, frames',
    frameRate: 'fps, hertz',
    metre: 'metre, metres, meter, meters',
    centimetre: 'centimetre, centimetres, centimeter, centimeters',
    millimetre: 'millimetre, millimetres, millimeter, millimeters',
    pixel: 'pixel, pixels',
    worldUnit: 'unit, units',
    degree: 'deg, degree, degrees',
    radian: 'radian, radians',
    percent: 'percent',
    times: 'x, times',
  },

  /** Each is a regular expression, and the symbols that replace it. They apply in this order. */
  phrases: [
    [' (per|a) ', '/'],
    [' squared', '²'],
  ],

  /**
   * Other names for a choice. Case, spaces and hyphens do not matter.
   * @type {Record<string, string>}
   */
  choices: {
    'explicit-euler': 'explicit, euler, forward euler, position first',
    'semi-implicit-euler': 'semi-implicit, symplectic, symplectic euler, velocity first',
    'velocity-verlet': 'verlet, average',
    rk4: 'runge-kutta, runge-kutta 4',
    m: 'metre, metres, meter, meters',
    px: 'pixel, pixels',
  },

  on: 'true, on, yes',
  off: 'false, off, no',

  /** These turn off a number that can be off. */
  none: 'off, none',
};
