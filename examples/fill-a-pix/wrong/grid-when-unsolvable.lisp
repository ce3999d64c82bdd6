;;; resolve-simples: it ignores the search's verdict, so an unsolvable puzzle gets a grid.

(defun resolve-simples (puzzle)
  (let ((p (fill-a-pix->psr puzzle)))
    (procura-retrocesso-simples p)
    (psr->fill-a-pix p (array-dimension puzzle 0) (array-dimension puzzle 1))))
