;;; Functions that every case may call. Those that a failed case uses are pasted
;;; into the form that reproduces the failure, so each stays a few lines long.

;; A new Pokemon. At level 20 with equal stats, a move of power P does P/5 + 2.
;; Its type is Bird, which no move is strong or weak against.
(defun pokemon (&key (nome "A") (nivel 20) (hp 100) (hp-max 100) (atk 100) (def 100)
                     (spd 0) (spc 100) (tipo1 6) (tipo2 16) ataques)
  (list nome nivel hp hp-max atk def spd spc tipo1 tipo2 (copy-tree ataques)))

;; A text with each of ITEMS on a line.
(defun lines (&rest items)
  (apply #'concatenate 'string (mapcar (lambda (item) (format nil "~A~%" item)) items)))

;; A battle_state document around these pieces of XML.
(defun battle-state (&rest pieces)
  (format nil "<?xml version=\"1.0\" encoding=\"utf-8\"?><battle_state>~A</battle_state>"
          (apply #'concatenate 'string pieces)))

;; SUBSEQ, for a TEXT that may be too short.
(defun excerpt (text start &optional (end (length text)))
  (subseq text (min start (length text)) (min end (length text))))
