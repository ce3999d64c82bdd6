;;; Games as text: RAS-5 to RAS-7.

;;; mostrar-tabuleiro

(case new-board :clause ras-5 :says "A new board has the piece on e5 and both goals."
  (expect (lines (mostrar-tabuleiro nil))
          (".......2"
           "........"
           "........"
           "....*..."
           "........"
           "........"
           "........"
           "1.......")))

(case board-with-a-trail :clause ras-5 :says "Every square that the piece has left is black."
  (expect (lines (mostrar-tabuleiro '("d4" "e4" "e3" "f4" "f3")))
          (".......2"
           "........"
           "........"
           "....#..."
           "...###.."
           "....#*.."
           "........"
           "1.......")))

(case piece-on-a1 :clause ras-5 :says "The piece hides the goal a1."
  (expect (lines (mostrar-tabuleiro '("d4" "c3" "b2" "a1")))
          (".......2"
           "........"
           "........"
           "....#..."
           "...#...."
           "..#....."
           ".#......"
           "*.......")))

(case piece-on-h8 :clause ras-5 :says "The piece hides the goal h8."
  (expect (lines (mostrar-tabuleiro '("f6" "g7" "h8")))
          (".......*"
           "......#."
           ".....#.."
           "....#..."
           "........"
           "........"
           "........"
           "1.......")))

;;; movs

(case no-rounds :clause ras-6 :says "A new game has no lines."
  (expect (movs nil) ""))

(case whole-rounds :clause ras-6 :says "Each round has a line, numbered from 01."
  (expect (lines (movs '("d4" "e4" "e3" "f4")))
          ("01: d4 e4"
           "02: e3 f4")))

(case unfinished-round :clause ras-6 :says "An unfinished round has no space after its move."
  (expect (lines (movs '("d4" "e4" "e3" "f4" "f3")))
          ("01: d4 e4"
           "02: e3 f4"
           "03: f3")))

(case tenth-round :clause ras-6 :says "Round 10 has two digits, as round 09 has."
  (expect (lines (movs '("f5" "g5" "h5" "h4" "g4" "f4" "e4" "d4" "c4" "b4"
                         "a4" "a5" "b5" "c5" "d5" "d6" "c6" "b6" "a6" "a7")))
          ("01: f5 g5" "02: h5 h4" "03: g4 f4" "04: e4 d4" "05: c4 b4"
           "06: a4 a5" "07: b5 c5" "08: d5 d6" "09: c6 b6" "10: a6 a7")))

;;; gr

(case save-a-new-game :clause ras-7 :says "A new game is saved as its board and an empty line."
  (expect (lines (gr nil))
          (".......2"
           "........"
           "........"
           "....*..."
           "........"
           "........"
           "........"
           "1......."
           "")))

(case save-a-game :clause ras-7 :says "An empty line parts the board from the moves."
  (expect (lines (gr '("d4" "e4" "e3" "f4")))
          (".......2"
           "........"
           "........"
           "....#..."
           "...##*.."
           "....#..."
           "........"
           "1......."
           ""
           "01: d4 e4"
           "02: e3 f4")))

;;; ler

(case load-a-game :clause ras-7 :says "A save loads as its moves, an unfinished round included."
  (expect (ler (text ".......2"
                     "........"
                     "........"
                     "....#..."
                     "...###.."
                     "....#*.."
                     "........"
                     "1......."
                     ""
                     "01: d4 e4"
                     "02: e3 f4"
                     "03: f3"))
          ("d4" "e4" "e3" "f4" "f3")))

(case load-a-new-game :clause ras-7 :says "A save with no moves is a new game."
  (expect (ler (text ".......2"
                     "........"
                     "........"
                     "....*..."
                     "........"
                     "........"
                     "........"
                     "1......."
                     ""))
          nil))

(case load-only-a-board :clause ras-7 :says "A save may end with its board."
  (expect (ler (text ".......2"
                     "........"
                     "........"
                     "....*..."
                     "........"
                     "........"
                     "........"
                     "1......."))
          nil))

(case load-a-finished-game :clause ras-7 :says "A game that is over loads."
  (expect (ler (text ".......*"
                     "......#."
                     ".....#.."
                     "....#..."
                     "........"
                     "........"
                     "........"
                     "1......."
                     ""
                     "01: f6 g7"
                     "02: h8"))
          ("f6" "g7" "h8")))

(case load-crlf :clause ras-7 :says "Lines may end in CRLF."
  (expect (ler (crlf (text ".......2"
                           "........"
                           "........"
                           "...*#..."
                           "...#...."
                           "........"
                           "........"
                           "1......."
                           ""
                           "01: d4 d5")))
          ("d4" "d5")))

(case load-trailing-blanks :clause ras-7 :says "Blanks may end a line, and empty lines the text."
  (expect (ler (text ".......2"
                     "........"
                     "........"
                     "....#..."
                     "...*...."
                     "........"
                     "........"
                     "1......."
                     ""
                     "01: d4 "
                     ""
                     ""))
          ("d4")))

(case load-a-jump :clause ras-7
  :says "A move that is too far is an error, even with a board to match."
  (expect-error (ler (text ".......2"
                           "........"
                           "........"
                           "....#..."
                           "...#...."
                           ".....*.."
                           "........"
                           "1......."
                           ""
                           "01: d4 f3"))))

(case load-a-return :clause ras-7 :says "A move onto the trail is an error."
  (expect-error (ler (text ".......2"
                           "........"
                           "........"
                           "....#..."
                           "...*#..."
                           "........"
                           "........"
                           "1......."
                           ""
                           "01: d4 e4"
                           "02: d4"))))

(case load-past-the-end :clause ras-7 :says "A move after the end of the game is an error."
  (expect-error (ler (text ".......#"
                           "......#*"
                           ".....#.."
                           "....#..."
                           "........"
                           "........"
                           "........"
                           "1......."
                           ""
                           "01: f6 g7"
                           "02: h8 h7"))))

(case load-a-wrong-number :clause ras-7 :says "A round with the wrong number is an error."
  (expect-error (ler (text ".......2"
                           "........"
                           "........"
                           "....#..."
                           "...##..."
                           "....*..."
                           "........"
                           "1......."
                           ""
                           "01: d4 e4"
                           "03: e3"))))

(case load-another-board :clause ras-7 :says "A board that the moves do not lead to is an error."
  (expect-error (ler (text ".......2"
                           "........"
                           "........"
                           "...*#..."
                           "...#...."
                           "........"
                           "........"
                           "1......."
                           ""
                           "01: d4 e4"))))

(case load-a-board-without-its-moves :clause ras-7
  :says "A board with a trail and no moves is an error."
  (expect-error (ler (text ".......2"
                           "........"
                           "........"
                           "....#..."
                           "...*...."
                           "........"
                           "........"
                           "1......."))))
