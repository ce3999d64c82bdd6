;;; resolve-simples: it converts the search's result even when that is NIL.

(defun resolve-simples (puzzle)
  (psr->fill-a-pix (procura-retrocesso-simples (fill-a-pix->psr puzzle))
                   (array-dimension puzzle 0)
                   (array-dimension puzzle 1)))
