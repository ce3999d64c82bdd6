;;;; Telling the functions that fail from those that only run into another's fault.
;;;;
;;;; A case that fills a cell and reads it back fails whichever of the two functions is wrong. So
;;;; culprits are chosen one at a time, until each failure has run one of them.

(in-package :gabarito)

(defun explained-p (result culprits)
  (intersection (result-reached result) culprits))

(defun lone-suspect (open suspects)
  "The part of a failure in which no other suspect ran."
  (loop for result in open
        unless (explained-p result (remove (result-part result) suspects))
          return (result-part result)))

(defun suspicion (part open)
  "From 0 to 1: high for a part that runs in most of the OPEN failures and in few passes."
  (flet ((runs-in (results)
           (count-if (lambda (result) (member part (result-reached result))) results)))
    (let ((failed (runs-in open))
          (passed (loop for other in *parts*
                        sum (runs-in (remove-if #'result-failure (part-results other))))))
      (/ (* failed failed) (* (length open) (+ failed passed))))))

(defun likeliest-suspect (open suspects)
  "Of equals, the most basic. Those that come close become its doubts."
  (let* ((scores (mapcar (lambda (part) (suspicion part open)) suspects))
         (highest (reduce #'max scores))
         (likeliest (nth (position highest scores) suspects)))
    (setf (part-doubts likeliest)
          (loop for part in suspects
                for score in scores
                when (and (not (eq part likeliest)) (>= score (* 2/3 highest)))
                  collect part))
    likeliest))

(defun choose-culprits (culprits)
  (let* ((open (loop for part in (parts-in :kit-failing)
                     append (remove-if (lambda (result) (explained-p result culprits))
                                       (failures part))))
         (suspects (remove-duplicates (mapcar #'result-part open))))
    (if open
        (choose-culprits (cons (or (lone-suspect open suspects) (likeliest-suspect open suspects))
                               culprits))
        culprits)))

(defun own-failures (part culprits)
  (remove-if (lambda (result) (explained-p result (remove part culprits))) (failures part)))

(defun culprits ()
  (parts-in :kit-failing :kit-unwritten :kit-unloaded))

(defun settle-blame ()
  "Has each failing part wait, unless it has a failure that no other culprit accounts for."
  (let ((culprits (choose-culprits (parts-in :kit-unwritten :kit-unloaded))))
    (dolist (part (reverse (parts-in :kit-failing)))
      (unless (and (member part culprits) (own-failures part culprits))
        (setq culprits (remove part culprits))
        (setf (part-state part) :kit-waiting)))))

(defun awaited (part)
  "The parts that a waiting PART needs."
  (flet ((reached (others)
           (remove-if-not (lambda (other)
                            (some (lambda (result) (member other (result-reached result)))
                                  (failures part)))
                          (remove part others))))
    (or (reached (culprits)) (reached (parts-in :kit-waiting)))))
