//! What each column holds, as far as its heading says. In a form, a heading may be the whole text of a question.

use super::{Row, is_email};

/// What a platform knows a student by. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking) enum Id {
    Address,
    /// Canvas's own number.
    Platform,
    Login,
    /// The university's number.
    Number,
    /// In the name of a file from Moodle, which has nothing better.
    FullName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::marking) enum Role {
    Id(Id),
    /// Some id, but not one that a platform vouches for.
    OtherId,
    Name,
    Attempt,
    Answer,
    Key,
    /// Such as a time or a section.
    Aside,
    Unknown,
}

/// Whole headings, in lower case, without signs, numbers or "your". They are those of Moodle, Canvas and forms.
const HEADINGS: &[(Role, &str)] = &[
    (Role::Id(Id::Platform), "canvas id,canvas user id"),
    (Role::Id(Id::Login), "username,user name,user,user id,login,login id,sis login id,netid"),
    (Role::Id(Id::Login), "anmeldename,nom d utilisateur,nombre de usuario"),
    (Role::Id(Id::Number), "student id,studentid,student number,student no,id number,idnumber,sis id,sis user id"),
    (Role::Id(Id::Number), "matriculation number,matrikelnummer,id nummer,numéro d identification,número de id"),
    (Role::Id(Id::FullName), "submitted by"),
    (Role::OtherId, "id,email,e mail,email address,e mail address"),
    (Role::Name, "student,who,name,student name,full name,first name,last name,surname,firstname,lastname"),
    (Role::Name, "given name,family name,nom,prénom,nom de famille,vorname,nachname,nombre,apellido,apellido s"),
    (Role::Name, "apellidos,nome,cognome,sobrenome,naam,voornaam,achternaam,navn,namn,etunimi,sukunimi"),
    (Role::Attempt, "attempt,attempt number,attempt no,tentative,versuch,intento"),
    (Role::Answer, "answer,response,order,trace,solution,submission,hand in,réponse,antwort,respuesta"),
    (Role::Key, "right answer,correct answer,model answer,expected,expected answer,key,answer key,bonne réponse"),
    (Role::Key, "réponse correcte,richtige antwort,respuesta correcta,resposta correta,risposta corretta"),
    (Role::Key, "juiste antwoord"),
    (Role::Aside, "timestamp,time,date,submitted,started,completed,start time,completion time,duration,status"),
    (Role::Aside, "section,section id,section sis id,file"),
];

pub(super) fn is_known(heading: &str) -> bool {
    // "Student 7" is somebody, but "Response 7" is a heading.
    role_of(heading) != Role::Unknown && !(role_of(heading) == Role::Name && heading.contains(char::is_numeric))
}

pub(super) fn roles(headings: &[String], rows: &[Row]) -> Vec<Role> {
    const SAMPLE: usize = 20;
    // In Microsoft Forms, ID only counts the responses.
    let is_from_canvas = headings.iter().any(|heading| heading.eq_ignore_ascii_case("section"));
    let role = |(column, heading): (usize, &String)| {
        let sample = || rows.iter().take(SAMPLE).map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        if sample().filter(|cell| is_email(cell)).count() * 2 > sample().count() {
            Role::Id(Id::Address)
        } else if is_from_canvas && column > 0 && heading.eq_ignore_ascii_case("id") {
            Role::Id(Id::Platform)
        } else {
            role_of(heading)
        }
    };
    headings.iter().enumerate().map(role).collect()
}

fn role_of(heading: &str) -> Role {
    let lower = heading.to_lowercase();
    let is_word = |word: &&str| !word.chars().all(char::is_numeric) && *word != "your";
    let label = lower.split(|c: char| !c.is_alphanumeric()).filter(is_word).collect::<Vec<_>>().join(" ");
    let row = HEADINGS.iter().find(|(_, labels)| labels.split(',').any(|known| known == label));
    row.map_or(Role::Unknown, |&(role, _)| role)
}
