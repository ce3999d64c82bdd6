;;; PRO-4 procura-a*: CUSTO-CAMINHO is taken for the cost of one step, and added to the
;;; parent's.

(defun procura-A* (problem heuristic)
  (let ((heap '())
        (added 0)
        (so-far 0))
    (flet ((add (node)
             (setf (node-estimate node)
                   (+ so-far
                      (funcall (problema-custo-caminho problem) (node-state node))
                      (funcall heuristic (node-state node))))
             (setf (node-serial node) (incf added))
             (setf heap (merge-heaps (list node) heap)))
           (take ()
             (prog1 (first heap)
               (when heap
                 (setf so-far (- (node-estimate (first heap))
                                 (funcall heuristic (node-state (first heap))))))
               (setf heap (heap-rest heap)))))
      (tree-search problem #'add #'take))))
