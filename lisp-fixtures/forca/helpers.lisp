;;;; The function through which the Forca cases read a game.

(defun outcome (game)
  "What jogar-forca returned, with T for any true value at its head."
  (if (and (consp game) (first game))
      (cons t (rest game))
      game))
