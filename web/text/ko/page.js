/** @type {typeof import('../en/page.js').page} */
export const page = {
  name: '한국어',
  title: 'Jump Arc: 게임의 점프가 포물선을 벗어나는 이유',
  description: '점프를 만드는 코드 두 줄이 어디서 틀리고 어떻게 고치는지, 직접 만져 보며 읽는 글입니다.',
  contents: '차례',
  parts: { compare: '빗나가는 이유', design: '손맛 살리기', check: '내 코드 검사' },
  previewAlt:
    '세 캐릭터가 30, 60, 144 fps에서 같은 점프를 합니다. 하나는 너무 높이 뛰고 하나는 구덩이에 빠집니다.',
  close: '닫기',
  ignored: '링크에서 다음 부분은 쓸 수 없어 무시했습니다: {list}.',
  linkTooLong: '링크가 {LONGEST_LINK}자를 넘어 나머지는 무시했습니다.',
  stateTooLong: '설정이 {LONGEST_LINK}자를 넘어 더는 주소에 담지 못합니다.',
  notLoaded: '페이지의 나머지를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요.',
  needsScripts: '이 부분을 쓰려면 JavaScript와 WebAssembly가 필요합니다.',
};
