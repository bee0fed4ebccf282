<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Not declared a kind of JSON, so that no JSON viewer claims the double-click. -->
  <mime-type type="@MIME_TYPE@">
    <comment>Gomoku game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <comment xml:lang="zh_TW">五子棋棋譜</comment>
    <comment xml:lang="ja">五目並べの棋譜</comment>
    <comment xml:lang="ko">오목 기보</comment>
    <icon name="@ID@"/>
    <glob pattern="*.gomoku"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;gomoku-record&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gomoku-set">
    <comment>Gomoku problem set</comment>
    <comment xml:lang="zh_CN">五子棋习题集</comment>
    <comment xml:lang="zh_TW">五子棋習題集</comment>
    <comment xml:lang="ja">五目並べの問題集</comment>
    <comment xml:lang="ko">오목 문제집</comment>
    <icon name="@ID@"/>
    <glob pattern="*.gomoku-set"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;gomoku-set&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gomoku-results">
    <comment>Gomoku pupil's results</comment>
    <comment xml:lang="zh_CN">五子棋习题成绩</comment>
    <comment xml:lang="zh_TW">五子棋習題成績</comment>
    <comment xml:lang="ja">五目並べの問題集の成績</comment>
    <comment xml:lang="ko">오목 문제집 결과</comment>
    <icon name="@ID@"/>
    <glob pattern="*.gomoku-results"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;gomoku-results&quot;"/>
    </magic>
  </mime-type>

  <!-- The next two go by content alone: most *.lib files are compiled code, and *.psq has other uses too. -->
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <comment xml:lang="zh_TW">Piskvork 棋譜</comment>
    <comment xml:lang="ja">Piskvork の棋譜</comment>
    <comment xml:lang="ko">Piskvork 기보</comment>
    <sub-class-of type="text/plain"/>
    <sub-class-of type="application/x-gomoku-importable"/>
    <generic-icon name="text-x-generic"/>
    <magic priority="50">
      <match type="string" offset="0:3" value="Piskvorky "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <comment xml:lang="zh_TW">RenLib 棋譜庫</comment>
    <comment xml:lang="ja">RenLib ライブラリ</comment>
    <comment xml:lang="ko">RenLib 라이브러리</comment>
    <sub-class-of type="application/x-gomoku-importable"/>
    <magic priority="50">
      <match type="string" offset="0" value="\377RenLib\377"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-go-sgf">
    <sub-class-of type="text/plain"/>
    <sub-class-of type="application/x-gomoku-importable"/>
  </mime-type>

  <!--
    The desktop entry names this parent in place of the three types above. Among programs that name a type
    itself, the first by file name becomes its default; one that names only a parent is offered after them all.
  -->
  <mime-type type="application/x-gomoku-importable">
    <comment>Game record that Gomoku can open</comment>
    <comment xml:lang="zh_CN">五子棋可打开的棋谱</comment>
    <comment xml:lang="zh_TW">五子棋可開啟的棋譜</comment>
    <comment xml:lang="ja">五目並べで開ける棋譜</comment>
    <comment xml:lang="ko">오목에서 열 수 있는 기보</comment>
  </mime-type>
</mime-info>
