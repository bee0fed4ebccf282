<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <!-- The licence of this file alone. Software centres show nothing without one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>@NAME@</name>
  <name xml:lang="zh_CN">五子棋</name>
  <name xml:lang="zh_TW">五子棋</name>
  <name xml:lang="ja">五目並べ</name>
  <name xml:lang="ko">오목</name>
  <summary>@COMMENT@</summary>
  <summary xml:lang="zh_CN">与朋友或电脑下五子棋</summary>
  <summary xml:lang="zh_TW">與朋友或電腦下五子棋</summary>
  <summary xml:lang="ja">友だちやコンピュータと五目並べで対局</summary>
  <summary xml:lang="ko">친구나 컴퓨터와 오목을 둡니다</summary>
  <description>
    <p>Play on boards from tic-tac-toe to 26×26, against a friend or ten levels of computer, under freestyle, standard, Renju, Omok or Caro rules. A review, hints, a course and puzzles help you to improve. SGF, Piskvork and RenLib files open too.</p>
    <p xml:lang="zh_CN">从井字棋到 26×26 的棋盘，与朋友或十个级别的电脑对弈，支持无禁手、标准、连珠、韩式和 Caro 规则。复盘、提示、课程和习题帮你提高棋力。还能打开 SGF、Piskvork 和 RenLib 棋谱。</p>
    <p xml:lang="zh_TW">從井字遊戲到 26×26 的棋盤，與朋友或十個等級的電腦對弈，支援無禁手、標準、連珠、韓式和 Caro 規則。覆盤、提示、課程和習題幫你提升棋力。還能開啟 SGF、Piskvork 和 RenLib 棋譜。</p>
    <p xml:lang="ja">三目並べから 26×26 までの盤で、友だちや 10 段階のコンピュータと対局できます。ルールは自由、標準、連珠、オモク、カロ。振り返り、ヒント、レッスン、問題集で上達できます。SGF、Piskvork、RenLib の棋譜も開けます。</p>
    <p xml:lang="ko">틱택토부터 26×26까지의 판에서 친구나 10단계의 컴퓨터와 대국합니다. 자유룰, 표준룰, 렌주룰, 오목룰, 카로룰을 지원합니다. 복기, 힌트, 강좌, 문제 풀이로 실력을 키울 수 있습니다. SGF, Piskvork, RenLib 기보도 열 수 있습니다.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>gomoku</binary>
    <binary>gomoku-convert</binary>
    <binary>pbrain-gomoku</binary>
    <mediatype>@MIME_TYPE@</mediatype>
    <mediatype>application/x-gomoku-set</mediatype>
    <mediatype>application/x-gomoku-results</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-piskvork</mediatype>
    <mediatype>application/x-renlib</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
