;;; OPEN-8: when every plan loses, PROCURA-BEST returns one of them.

(defun procura-best (cells pieces)
  (let ((games (list (make-game :stack (column-bits cells) :promise 0))))
    (dolist (piece pieces)
      (setf games (next-games (most-promising games) piece)))
    (if games
        (reverse (game-path (first (stable-sort games #'> :key #'game-points))))
        (mapcar (lambda (piece) (first (piece-actions piece))) pieces))))
