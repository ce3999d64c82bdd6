;;; PRO-4 procura-a*: among equals the longer path comes first, which is nearly always the node
;;; added last.

(defun node-before-p (node other)
  (let ((deeper (- (length (node-path node)) (length (node-path other)))))
    (cond ((/= (node-estimate node) (node-estimate other))
           (< (node-estimate node) (node-estimate other)))
          ((/= deeper 0) (plusp deeper))
          (t (> (node-serial node) (node-serial other))))))
