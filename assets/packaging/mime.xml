<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Not declared a kind of JSON, so that no JSON viewer claims the double-click. -->
  <mime-type type="@MIME_TYPE@">
    <comment>Gomoku game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <icon name="@ID@"/>
    <glob pattern="*.gomoku"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format&quot;: &quot;gomoku-record&quot;"/>
    </magic>
  </mime-type>
</mime-info>
