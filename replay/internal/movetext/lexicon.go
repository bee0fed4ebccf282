package movetext

import (
	"slices"
	"strings"
	"unicode"

	"gomoku/core"
)

// lexicon holds the words that the grammar knows, in lower case.
var lexicon = func() map[string]token {
	words := map[string]token{}
	add := func(meaning token, list string) {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
		}
	}
	add(token{kind: colourToken, colour: core.Black}, `b x black blk schwarz noir noirs negras nero zwart svart černý cerny czarne czarny
		fekete черные чёрные черный чёрный ч ● ⚫ 黑 黒 黑棋 黑方 黑子 黒番 黒石 先手 흑`)
	add(token{kind: colourToken, colour: core.White}, `w o white wht weiss weiß blanc blancs blancas bianco vit bílý bily białe biały
		fehér белые белый б ○ ◯ ⚪ 白 白棋 白方 白子 白番 白石 后手 後手 백`)
	add(token{kind: moveToken, move: Pass}, `pass passes passed пас パス 停一手 脱先 虚手 패스`)
	add(token{kind: fillerToken}, `move moves stones turn ply then and next finally to at on ok okay hm hmm zug coup ход tah ruch 第 手 手目 步 然后 然後 接着 수`)
	add(token{kind: verbToken}, `play plays played places placed answers answered replies replied 下在 落子`)
	add(token{kind: hedgeToken}, `better best worse stronger instead if should could would might maybe perhaps or not rather alternative
		alternatively variation threat threatens threatening expected feared missed considered thought looked analysed analyzed why oops meant undo sorry correction
		besser statt oder wenn mieux лучше если или вместо 如果 应该 應該 更好 不如 或 可以 变化 變化 もし 変化 方が 만약 대신`)
	add(token{kind: namingToken}, `opening table board room group groups round hall section version rank 开局 開局`)
	add(token{kind: versusToken}, `vs versus`)
	for _, kind := range []core.ActionKind{core.Swap, core.Keep, core.Defer, core.Declare, core.Offer, core.Pick} {
		word, _, _ := strings.Cut(core.Action{Kind: kind}.String(), " ")
		add(token{kind: actionToken, action: kind}, word)
	}
	add(token{kind: actionToken, action: core.Swap}, `swaps swapped 交换 交換`)
	return words
}()

// role is what a column's heading, a JSON key, an XML element or the word before a colon stands for.
type role uint8

const (
	noRole role = iota
	movesRole
	numberRole
	colourRole
	columnRole
	rowRole
	blackRole
	whiteRole
	commentRole
	resultRole
	winnerRole
	endingRole
	ruleRole
	sizeRole
	gameRole
	titleRole
	eventRole
	siteRole
	roundRole
	dateRole
	// otherRole may hold points that are not the game's moves.
	otherRole
)

var roles = func() map[string]role {
	names := map[string]role{}
	for each, list := range map[role]string{
		movesRole: `move moves movelist movehistory history record gamerecord sequence notation kifu point points position pos coord coords
			coordinate coordinates square cell stone played actual playedmove moveplayed actualmove steps zug züge zuege feld coup coups jugada jugadas
			movimiento mossa mosse zet zetten drag ход ходы партия tah tahy ruch ruchy käik käigud lépés
			棋谱 棋譜 着法 著法 走法 落子 落点 落點 坐标 坐標 座標 位置 着手 指し手 手順 기보 착수 좌표`,
		numberRole: `# № n no nr num number moveno movenr movenumber movenum ply turn step index seq order номер 序号 序號 手数 手數 步数 步數 回合 番号 번호 수순`,
		colourRole: `colour color side player who by name farbe spieler couleur joueur jugador цвет игрок barva hráč kolor gracz
			颜色 顏色 色 棋手 玩家 执子 黑白 手番 색`,
		columnRole: `x col column file letter spalte colonne columna столбец sloupec kolumna 列 横坐标 열`,
		rowRole:    `y row rank zeile reihe ligne fila строка ряд řádek wiersz 行 纵坐标 행`,
		blackRole:  `pb blackplayer playerblack blackname blackmove blackmoves blackstones`,
		whiteRole:  `pw whiteplayer playerwhite whitename whitemove whitemoves whitestones`,
		commentRole: `comment comments note notes remark remarks annotation kommentar bemerkung commentaire comentario комментарий
			备注 備註 注释 评注 コメント 備考 비고`,
		resultRole: `result outcome ergebnis résultat resultado результат výsledek wynik 结果 結果 胜负 勝負 勝敗 결과`,
		winnerRole: `winner won sieger gewinner gagnant ganador победитель vítěz 胜者 勝者 胜方 勝方 승자`,
		endingRole: `winby reason termination ending`,
		ruleRole:   `rule rules ruleset variant regel règle regla правила pravidla 规则 規則 ルール 규칙`,
		sizeRole:   `size boardsize größe taille tamaño размер 棋盘 棋盤 路数`,
		gameRole:   `game gameid gameno gamenumber match partie spiel partida 局 对局 對局 対局 대국`,
		titleRole:  `title titel titre título название 标题 標題 題名 제목`,
		eventRole:  `event tournament turnier tournoi torneo турнир turnaj 赛事 賽事 比赛 比賽 大会 대회`,
		siteRole:   `site place venue ort lieu место 地点 地點 場所 장소`,
		roundRole:  `round runde ronde ronda тур kolo 轮次 輪次 回戦`,
		dateRole:   `date datum fecha data дата 日期 日付 날짜`,
		otherRole: `opening eröffnung ouverture apertura дебют 开局 開局 珠型 best bestmove engine enginebest enginemove suggested suggestion hint pv
			alt alt5 alternative alternatives candidates analysis variation variations lastmove winningline winline time eval id`,
	} {
		for name := range strings.FieldsSeq(list) {
			names[name] = each
		}
	}
	for word, meaning := range lexicon {
		if meaning.kind == colourToken && len(word) > 1 {
			names[word] = map[core.Color]role{core.Black: blackRole, core.White: whiteRole}[meaning.colour]
		}
	}
	return names
}()

// roleOf goes by the letters alone, up to any bracket: "Move 12", "move_list" and "Black (X)" all have a role.
func roleOf(name string) role {
	const longest = 40
	if len(name) > longest {
		return noRole
	}
	name, _, _ = strings.Cut(strings.ToLower(strings.Map(fold, name)), "(")
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(" _-.:*\"", r) || isBlank(r) {
			return -1
		}
		return r
	}, name)
	if strings.HasSuffix(name, "#") && name != "#" && roles[strings.TrimSuffix(name, "#")] == movesRole {
		return numberRole
	}
	if found, known := roles[name]; known {
		return found
	}
	return roles[strings.TrimRight(name, "#0123456789")]
}

// columnRoleOf also guesses from a part of a heading: "Engine's move" is no move of the game, and "My move" is.
func columnRoleOf(name string) role {
	if found := roleOf(name); found != noRole || len(name) > longestFact {
		return found
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	isAdvice := func(word string) bool {
		return roles[word] == otherRole || slices.Contains([]string{"ai", "bot", "computer", "recommended", "better", "top", "expected", "previous", "next"}, word)
	}
	switch {
	case slices.ContainsFunc(words, isAdvice):
		return otherRole
	case len(words) == 2 && (words[1] == "move" || words[1] == "moves"):
		return movesRole
	}
	return noRole
}

// colourOf reads a cell or a key such as "Black", "B" or "X (human)".
func colourOf(text string) core.Color {
	word, _, _ := strings.Cut(strings.TrimSpace(strings.Map(fold, text)), " ")
	return lexicon[strings.ToLower(strings.Trim(word, ".:*\""))].colour
}

// namesOfTheFive head stones that the game above has already.
var namesOfTheFive = []string{"five", "the five", "winning five", "winning stones", "winning line", "winning row", "五连", "五連"}
