;;; PRO-5 procura-best: the plan ends at the last move that scores.

(defun procura-best (cells pieces)
  (let* ((games (list (make-game :stack (column-bits cells) :promise 0)))
         (best (first games)))
    (dolist (piece pieces (reverse (game-path best)))
      (setf games (next-games (most-promising games) piece))
      (dolist (game games)
        (when (> (game-points game) (game-points best))
          (setf best game))))))
