;;; The bot's moves at depth 8 on an open board: RAS-12.
;;;
;;; These run on the reference and earn no marks, since a correct jog need not prune.

(case bot-opens :clause ras-12 :says "The bot opens with d4, and answers it with d5."
  (expect (jog nil 8) "d4")
  (expect (jog '("d4") 8) "d5"))

(case bot-after-five-moves :clause ras-12 :says "After d4 e4 e3 f4 f3 the bot plays g4."
  (expect (jog '("d4" "e4" "e3" "f4" "f3") 8) "g4"))

(case bot-beside-a1 :clause ras-12 :says "After d4 c3 b2, the first move that does not lose is c1."
  (expect (jog '("d4" "c3" "b2") 8) "c1"))

(case bot-against-itself :clause ras-12 :says "Against itself, the bot plays 51 moves, and player 1 wins on c8."
  (setf game (do ((game nil (jogar game (jog game 8))))
                 ((plusp (fim-de-jogo game)) game)))
  (expect (pos game 3) ("d4" "d5" "c4" "c5" "b4" "a3"))
  (expect (length game) 51)
  (expect (last game) ("c8"))
  (expect (fim-de-jogo game) 1))
