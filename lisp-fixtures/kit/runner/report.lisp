;;;; The report: problems with the file, each function's state, failures, and what to do next.

(in-package :gabarito)

(defconstant +most-problems+ 5)

(defun show-problems (problems)
  (loop for problem in problems
        repeat +most-problems+
        do (tell (message :kit-at-line :file (problem-file problem) :line (problem-line problem)
                                       :message (problem-message problem))
                 0
                 (format nil "~A: " (message (if (problem-grave problem)
                                                 :label-problem
                                                 :label-warning)))))
  (when (> (length problems) +most-problems+)
    (tell (message :kit-more-problems :count (- (length problems) +most-problems+))))
  (when problems
    (show)))

(defun remark (part)
  (let* ((results (part-results part))
         (total (length results))
         (unjudged (count-if #'result-unjudged results))
         (shares (loop for result in results append (result-shares result))))
    (case (part-state part)
      (:kit-failing (message :kit-cases-failed :count (length (failures part)) :total total))
      (:kit-waiting (message :kit-waits-on :function (listed (mapcar #'part-name (awaited part)))))
      (:kit-untested (message :kit-no-cases))
      (:kit-passing
       (cond ((find 1 shares :test #'>)
              (message :kit-weak :percent (floor (* 100 (reduce #'+ shares)) (length shares))))
             ((plusp unjudged) (message :kit-unjudged :count unjudged :total total)))))))

(defun show-states (parts)
  (flet ((column (text-of)
           (let* ((texts (mapcar text-of parts))
                  (width (reduce #'max texts :key #'length :initial-value 0)))
             (mapcar (lambda (text) (padded text (+ width 2))) texts))))
    (loop for part in parts
          for state in (column (lambda (part) (message (part-state part))))
          for name in (column #'part-name)
          do (tell (or (remark part) "") 2 (concatenate 'string state name)))))

(defun advise (file problem is-whole)
  (let ((failing (first (parts-in :kit-failing)))
        (unwritten (first (parts-in :kit-unwritten))))
    (cond (problem
           (tell (message :kit-next-line :file (problem-file problem)
                                         :line (problem-line problem))))
          (failing
           (tell (message :kit-next-mend :function (part-name failing)))
           (show (command file (part-name failing)) 2))
          (*interrupted* (tell (message :kit-next-again)))
          (unwritten
           (tell (message :kit-next-write :function (part-name unwritten)
                                          :id (listed (part-clauses unwritten)))))
          (is-whole (tell (message :kit-next-nothing)))
          (t (tell (message :kit-next-others))))))

(defun command (file function)
  "A shell takes the > of a name for its own, unless that is in quotes."
  (flet ((quoted (word)
           (if (find-if (lambda (it) (find it " <>*?&()[]")) word)
               (format nil "\"~A\"" word)
               word)))
    (format nil "~A ~A ~A ~A" #+clisp "clisp" #+sbcl "sbcl --script"
            (quoted (name-from-here (merge-pathnames "tests.lisp" *home*)))
            (quoted file) (quoted function))))

(defun report (file is-whole)
  (let ((problems (reverse *problems*)))
    (show-problems problems)
    (show-states (remove-if-not #'part-state *parts*))
    (dolist (part (parts-in :kit-failing))
      (show)
      (show-failure (or (and *interrupted*
                             (find-if #'cut-short-p (failures part) :key #'result-failure))
                        (first (own-failures part (culprits))))))
    (show)
    (advise file
            (find-if (lambda (problem) (or (problem-grave problem) (parts-in :kit-unloaded)))
                     problems)
            is-whole)))
