/** @type {typeof import('../en/typing.js').typing} */
export const typing = {
  units: {
    second: '초',
    millisecond: '밀리초, 밀리세컨드',
    microsecond: '마이크로초',
    frame: '프레임',
    frameRate: '프레임, 헤르츠',
    metre: '미터',
    centimetre: '센티미터, 센티',
    millimetre: '밀리미터',
    pixel: '픽셀',
    worldUnit: '유닛',
    degree: '도',
    radian: '라디안',
    percent: '퍼센트',
    times: '배',
  },

  phrases: [
    ['^(?:1초에|매초|초속) ?(.+)', '$1/초'],
    ['^(초|프레임) ?당 ?(.+)', '$2/$1'],
    ['^(\\d+)분의 ?(\\d+)', '$2/$1'],
    ['제곱 ?초|초 ?제곱', '초²'],
    [' ?(매|퍼) ?(?=초|프레임)', '/'],
  ],

  choices: {
    'explicit-euler': '오일러, 명시적, 명시적 오일러, 전진 오일러, 위치 먼저',
    'semi-implicit-euler': '반암시적, 반암시적 오일러, 심플렉틱, 심플렉틱 오일러, 속도 먼저',
    'velocity-verlet': '베를레, 속도 베를레, 벌렛, 버렛, 평균',
    rk4: '룽게-쿠타, 룽게-쿠타 4, 4차 룽게-쿠타',
    m: '미터',
    px: '픽셀',
  },

  on: '켬, 켜기, 켜짐, 예, 참',
  off: '끔, 끄기, 꺼짐, 아니요, 거짓',
  none: '끔, 끄기, 꺼짐, 없음, 안 뗌',
};
