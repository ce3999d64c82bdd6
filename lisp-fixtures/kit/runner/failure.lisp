;;;; One failure, put so that the student can see it.

(in-package :gabarito)

(defconstant +longest-value+ 300)

(defun labelled (label text)
  (tell text 2 (padded (format nil "~A:" (message label)) 10)))

(defun expected-text (failure shown-step)
  (destructuring-bind (wish form &optional detail) (failure-step failure)
    (declare (ignore form))
    (ecase wish
      (:value (printed detail))
      (:true "T")
      (:error (message :wanted-error))
      (:test (getf shown-step :wanted))
      ((:run :unjudged) (message :wanted-no-error)))))

(defun actual-text (failure)
  (let ((calls (remove-duplicates (failure-calls failure) :from-end t)))
    (format nil "~A~@[ ~A~]"
            (if (eq (failure-kind failure) :value)
                (printed (failure-actual failure))
                (trouble (failure-kind failure) (failure-actual failure)))
            (and calls
                 (message :in-calls
                          :calls (reduce (lambda (inner outer)
                                           (concatenate 'string inner (message :called-by) outer))
                                         (mapcar #'string-downcase calls)))))))

(defun compared-pictures (failure)
  "NIL draws as an empty picture, which is right only beside another."
  (let* ((step (failure-step failure))
         (value (failure-actual failure))
         (wanted (and (eq (first step) :value) (drawn (third step) (message :label-expected))))
         (actual (and (eq (failure-kind failure) :value) (drawn value (message :label-actual)))))
    (and (or (and wanted (third step)) (and actual value))
         (remove nil (list (and wanted (list* :against actual wanted))
                           (and actual (list* :against wanted actual)))))))

(defun show-values (failure shown-step)
  (let ((expected (expected-text failure shown-step))
        (actual (actual-text failure)))
    (labelled :label-expected (cut expected +longest-value+))
    (labelled :label-actual (cut actual +longest-value+))
    (let ((parting (and (eq (first (failure-step failure)) :value) (mismatch expected actual))))
      (when (and parting (> parting 60))
        (flet ((around (text)
                 (format nil "...~A" (cut (subseq text (- parting 15)) 50))))
          (tell (message :kit-parting :expected (around expected) :actual (around actual)) 12))))
    (when (stringp (failure-objection failure))
      (tell (message :test-does-not-apply :message (failure-objection failure)) 12))))

(defun show-failure (result)
  (let* ((part (result-part result))
         (failure (result-failure result))
         (details (nth (failure-trial failure)
                       (nth (result-number result) (kit-data (part-number part) "details"))))
         (steps (nthcdr (failure-index failure) (getf details :steps)))
         (pictures (compared-pictures failure)))
    (show (format nil "~A: ~A" (part-name part) (result-id result)))
    (tell (result-says result) 2)
    (dolist (given (getf details :givens))
      (labelled :label-given given))
    (labelled :label-form (getf (first steps) :form))
    (unless (rest pictures)
      (show-values failure (first steps)))
    (show-pictures (or (getf details :scene) (getf (first steps) :scene)) pictures 2)
    (tell (message :paste-this) 2)
    (show (some (lambda (step) (getf step :paste)) steps) 4)
    (tell (message :the-rule :id (result-clause result) :rule (rule (result-clause result))) 2)
    (when (part-doubts part)
      (tell (message :kit-in-doubt :function (listed (mapcar #'part-name (part-doubts part)))) 2))))
