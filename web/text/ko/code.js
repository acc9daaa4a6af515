// Each ends in ASCII: a compiler that assumes code page 949 can take a line break for the last half
// of a Hangul syllable, and so comment out the next line.
/** @type {typeof import('../en/code.js').code} */
export const code = {
  title: 'Jump Arc로 만든 점프입니다.',
  oneRate: '{fps} fps에서 튜닝한 값이라 프레임 레이트가 달라지면 높이도 달라집니다.',
  anyRate: '속도 베를레로 계산하므로 프레임 레이트가 달라져도 높이가 유지됩니다.',
  fixedStep: '프레임 레이트와 상관없이 1초에 {rate}스텝씩 계산하므로 높이가 늘 같습니다.',
  ignored: '이 파일에 반영하지 못한 설정: {options}.',

  useJavascript:
    'new Player()로 만든 뒤 매 프레임 {call} 메서드를 호출하세요. dt는 초 단위이고, held는 점프 버튼을 누르고 있는 동안 true입니다.{steering} {place} 위치에 그리면 됩니다. 위쪽이 +y입니다.',
  useC: 'Player를 0으로 초기화한 뒤 매 프레임 {call} 함수를 호출하세요. dt는 초 단위이고, held는 점프 버튼을 누르고 있는 동안 true입니다.{steering} {place} 위치에 그리면 됩니다. 위쪽이 +y입니다.',
  steer: 'steer에는 -1(왼쪽)부터 1(오른쪽)까지의 값을 넘깁니다.',
  useLove: '이 파일을 폴더에 넣고 그 폴더를 LÖVE로 실행하세요.',
  usePygame: 'pygame을 설치한 뒤 이 파일을 Python으로 실행하세요.',
  useGodot: 'CollisionShape{space}가 있는 CharacterBody{space}에 붙이세요.',
  useGodot3: 'Godot 3용입니다. CollisionShape{space} 노드가 있는 KinematicBody{space}에 붙이세요.',
  useController: '3D 게임용입니다. 플레이어 오브젝트에 추가하세요. 바닥에는 3D 콜라이더가 있어야 합니다.',
  useRigidbody:
    '3D 게임용입니다. 플레이어 오브젝트에 추가하세요. 플레이어와 바닥 모두 3D 콜라이더가 있어야 합니다.',
  useRigidbody2D:
    '2D 게임용입니다. 플레이어 오브젝트에 추가하세요. 플레이어와 바닥 모두 2D 콜라이더가 있어야 합니다.',
  space: '스페이스바로 점프합니다.',
  spaceAndArrows: '스페이스바로 점프하고 방향키로 달립니다.',

  fallMultiplier: '떨어질 때 중력에 곱합니다.',
  apexSpeed: '이보다 느린 상승은 부동소수점 오차로 봅니다.',
  drag: '초당 감속 비율입니다. 달리기에는 적용하지 않습니다.',
  releaseCut: '버튼을 일찍 뗐을 때 남는 상승 속도의 비율입니다.',
  pixelsPerUnit: '스프라이트 설정과 맞추세요.',
  drawingOnly: '그릴 때만 씁니다.',

  shortHop: '버튼을 일찍 떼면 낮게 뜁니다.',
  doubleJumpSets: '공중에서 한 번 더 뜁니다. 수직 속도를 새 값으로 바꿉니다.',
  doubleJumpAdds: '공중에서 한 번 더 뜁니다. 지금의 수직 속도에 더합니다.',
  velocityFirst: '속도를 먼저 바꾸고 나서 이동합니다(반암시적 오일러).',
  positionFirst: '이동한 뒤에 속도를 바꿉니다(명시적 오일러).',
  verlet: '속도 변화의 절반은 이동 전에, 나머지 절반은 이동 후에 적용합니다.',
  verletDrag: '속도가 바뀌면 마찰력도 바뀌므로 나머지 절반은 조금 작습니다.',
  noLaunchGravity: '원래 코드처럼 뛰어오르는 스텝에는 중력을 적용하지 않습니다.',
  roundSpeed: '원래 코드처럼 속도를 정수로 반올림합니다.',
  gravityWithoutDt: '원래 코드처럼 중력에 계산 간격을 곱하지 않습니다.',
  launchTimesDt: '원래 코드처럼 점프 속도에 계산 간격을 곱합니다.',
  moveWithoutDt: '원래 코드처럼 이동할 때 계산 간격을 곱하지 않습니다.',
  halfGravity: '원래 코드처럼 중력을 절반만 적용합니다.',
  perStepSpeeds: '원래 코드의 속도는 스텝당 값인데 엔진은 초당 값을 쓰므로 변환합니다.',
  floor: '바닥은 y = 0입니다. 충돌 처리를 넣으려면 이 부분과 grounded 판정을 바꾸세요.',

  keepEvents: '스텝이 없는 프레임도 있으므로 버튼 입력을 다음 스텝까지 기억해 둡니다.',
  accumulate: '흐른 시간을 모아 한 스텝씩 씁니다. 렉 뒤에 스텝이 몰리지 않게 상한을 둡니다.',
  blend: '움직임이 부드럽게 보이도록 마지막 두 스텝 사이를 보간해 그립니다.',
  exactTime: 'tick의 반환값은 정수 밀리초라서 dt로 쓰기에는 오차가 큽니다.',

  physicsRate: '위의 값들은 이 물리 주기에서 튜닝한 것입니다. 게임 전체에 적용됩니다.',
  godotBlends: '게임 전체를 스텝 사이로 보간해 그립니다. Godot {since}부터 적용됩니다.',
  model: '선택 사항: 모델을 담은 자식 오브젝트(로컬 위치 0)를 지정하면 부드럽게 그려집니다.',
  minMove: '0이 아니면 꼭대기 근처의 작은 이동이 무시됩니다.',
  stopAtHit: '천장이나 바닥에 닿았습니다.',
  stick: '바닥 쪽으로 눌러 줍니다. 그러지 않으면 내리막에서 몸이 떠서 점프 입력을 놓칩니다.',
  stayAwake: '휴면 상태에서는 접촉 이벤트가 오지 않습니다.',
  ownForces: '힘은 이 스크립트가 직접 계산하므로 Unity의 중력과 감쇠는 끕니다.',
  noFriction: '마찰이 있으면 벽을 밀 때 점프가 낮아지거나 벽에 달라붙습니다.',
  firstContact: '접촉한 첫 스텝에는 Enter가, 그다음부터는 Stay가 호출됩니다.',
  pending: 'Unity는 이 메서드가 끝난 뒤에 물체를 옮기므로 이 변화는 다음 스텝에 반영합니다.',
  staleContact: '뛰어오르기 전에 생긴 접촉입니다.',
};
