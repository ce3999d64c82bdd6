;;; The rules: RAS-1 to RAS-4, and pos.

;;; jogador-atual

(case player-1-starts :clause ras-1 :says "Player 1 moves first."
  (expect (jogador-atual nil) 1))

(case players-take-turns :clause ras-1 :says "The turn changes with every move."
  (expect (jogador-atual '("d4")) 2)
  (expect (jogador-atual '("d4" "e4")) 1)
  (expect (jogador-atual '("d4" "e4" "e3" "f4" "f3")) 2))

;;; jogada-valida-p

(case eight-ways :clause ras-2 :says "The piece steps straight or diagonally."
  (expect (jogada-valida-p nil "e6") t)
  (expect (jogada-valida-p nil "d5") t)
  (expect (jogada-valida-p nil "f4") t)
  (expect (jogada-valida-p '("d4") "c3") t))

(case one-step-only :clause ras-2 :says "A square two steps away is out of reach."
  (expect (jogada-valida-p nil "e7") nil)
  (expect (jogada-valida-p nil "c5") nil)
  (expect (jogada-valida-p '("d4") "f6") nil))

(case no-standing-still :clause ras-2 :says "The piece cannot stay where it is."
  (expect (jogada-valida-p nil "e5") nil)
  (expect (jogada-valida-p '("d4") "d4") nil))

(case no-way-back :clause ras-2 :says "The piece cannot return to e5, nor to any square it has left."
  (expect (jogada-valida-p '("d4") "e5") nil)
  (expect (jogada-valida-p '("d4" "e4" "e3") "d4") nil))

(case no-wrapping :clause ras-2 :says "Column h is not next to column a."
  (expect (jogada-valida-p '("f5" "g5" "h5") "a5") nil)
  (expect (jogada-valida-p '("f5" "g5" "h5") "a6") nil))

(case nothing-is-valid-after-a-goal :clause ras-2 :says "No move is legal once the piece is on a goal."
  (expect (jogada-valida-p '("d4" "c3" "b2" "a1") "a2") nil)
  (expect (jogada-valida-p '("f6" "g7" "h8") "g8") nil))

;;; jogar

(case a-move-goes-last :clause ras-2 :says "A move goes at the end of the game."
  (expect (jogar nil "d4") ("d4"))
  (expect (jogar (list "d4" "e4") "e3") ("d4" "e4" "e3")))

(case either-goal-may-be-entered :clause ras-2 :says "A player may move onto the other's goal."
  (expect (jogar (list "d4" "c3" "b2") "a1") ("d4" "c3" "b2" "a1")))

(case illegal-move-is-an-error :clause ras-2 :says "A move too far, or onto the trail, is an error."
  (expect-error (jogar nil "e7"))
  (expect-error (jogar (list "d4") "e5")))

(case move-off-the-board-is-an-error :clause ras-2 :says "A move off the board is an error."
  (expect-error (jogar (list "f5" "g5" "h5") "i5"))
  (expect-error (jogar (list "e6" "e7" "e8") "e9")))

(case late-move-is-an-error :clause ras-2 :says "A move after the end of the game is an error."
  (expect-error (jogar (list "f6" "g7" "h8") "h7")))

;;; fim-de-jogo

(case game-goes-on :clause ras-3 :says "There is no winner while a move is left and no goal is reached."
  (expect (fim-de-jogo nil) 0)
  (expect (fim-de-jogo '("d4" "c3" "b2")) 0)
  (expect (fim-de-jogo '("d6" "c7" "b8" "a8")) 0))

(case own-goal-wins :clause ras-3 :says "A player who reaches their goal wins."
  (expect (fim-de-jogo '("d4" "c3" "c2" "b2" "a1")) 1)
  (expect (fim-de-jogo '("f6" "f7" "g7" "h8")) 2))

(case goal-wins-for-its-owner :clause ras-3 :says "A goal wins for its owner, even when the other player moved."
  (expect (fim-de-jogo '("d4" "c3" "b2" "a1")) 1)
  (expect (fim-de-jogo '("f6" "g7" "h8")) 2))

(case stuck-player-loses :clause ras-3 :says "The player who has no move loses."
  (expect (fim-de-jogo '("d6" "c7" "b8" "b7" "a7" "a8")) 2)
  (expect (fim-de-jogo '("d6" "d7" "c7" "b8" "b7" "a7" "a8")) 1))

(case goal-outranks-being-stuck :clause ras-3 :says "A goal with no free square around it still wins for its owner."
  (expect (fim-de-jogo '("f6" "g7" "g8" "h7" "h8")) 2)
  (expect (fim-de-jogo '("d4" "c3" "b2" "b1" "a2" "a1")) 1))

;;; jogadas-possiveis

(case opening-moves :clause ras-4 :says "A new game has eight moves, by row and then by column."
  (expect (jogadas-possiveis nil) ("d4" "e4" "f4" "d5" "f5" "d6" "e6" "f6")))

(case trail-is-left-out :clause ras-4 :says "The squares that the piece has left are not moves."
  (expect (jogadas-possiveis '("d4" "e4")) ("d3" "e3" "f3" "f4" "d5" "f5")))

(case moves-at-an-edge :clause ras-4 :says "No move leaves the board."
  (expect (jogadas-possiveis '("f5" "g5" "h5")) ("g4" "h4" "g6" "h6"))
  (expect (jogadas-possiveis '("e4" "e3" "e2" "e1")) ("d1" "f1" "d2" "f2"))
  (expect (jogadas-possiveis '("d6" "c7" "b8" "a8")) ("a7" "b7")))

(case goals-are-moves :clause ras-4 :says "Both goals are among the moves of either player."
  (expect (jogadas-possiveis '("d4" "c3" "b2")) ("a1" "b1" "c1" "a2" "c2" "a3" "b3"))
  (expect (jogadas-possiveis '("f6" "g7")) ("g6" "h6" "f7" "h7" "f8" "g8" "h8")))

(case finished-game-has-no-moves :clause ras-4 :says "A game that is over has no moves."
  (expect (jogadas-possiveis '("d4" "c3" "b2" "a1")) nil)
  (expect (jogadas-possiveis '("d6" "c7" "b8" "b7" "a7" "a8")) nil))

(case counting-openings :clause ras-4 :says "There are 8, 56, 368 and 2173 ways to play one to four moves."
  (expect (openings 1) 8)
  (expect (openings 2) 56)
  (expect (openings 3) 368)
  (expect (openings 4) 2173))

;;; pos

(case pos-keeps-whole-rounds :clause ras-11 :says "Round n ends after 2n moves."
  (expect (pos (list "d4" "e4" "e3" "f4" "f3") 1) ("d4" "e4"))
  (expect (pos (list "d4" "e4" "e3" "f4") 2) ("d4" "e4" "e3" "f4")))

(case pos-zero :clause ras-11 :says "Round 0 is the new game."
  (expect (pos (list "d4" "e4" "e3") 0) nil)
  (expect (pos nil 0) nil))

(case pos-unfinished-round :clause ras-11 :says "An unfinished round keeps its one move."
  (expect (pos (list "d4" "e4" "e3") 2) ("d4" "e4" "e3")))

(case pos-out-of-range :clause ras-11 :says "A negative round, or one that has not begun, is an error."
  (expect-error (pos (list "d4" "e4") 2))
  (expect-error (pos (list "d4" "e4" "e3") 3))
  (expect-error (pos (list "d4") -1)))
